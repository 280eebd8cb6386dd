from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from pydantic import Field

from campaign.access import for_members
from campaign.models import Member
from henshin.search import index, results
from henshin.search.terms import terms_of
from rules.schema import Line, Model, Score, read

FIRST, MORE = 5, 20  # results of a group


class Query(Model):
    q: Line = Field("", title="A search")
    # To go on with one group.
    only: Line = ""
    skip: Score = 0


@for_members
@never_cache
def search(request: HttpRequest, seat: Member) -> HttpResponse:
    query = read(Query, request.GET.dict())
    terms, wanted = terms_of(query.q), slice(query.skip, query.skip + (MORE if query.only else FIRST))
    context = {
        "query": query,
        "terms": terms,
        "complete": index.catch_up(seat.campaign),
        "groups": results.search(seat, terms, wanted, query.only) if terms else [],
        "most": results.MOST_COUNTED,
    }
    return render(request, "henshin/search_results.html", context)
