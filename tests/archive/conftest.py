import pytest

from campaign.models import User


@pytest.fixture
def owner(db, browser_of):
    """The browser of someone who may import a campaign."""
    return browser_of(User.objects.create(name="Referee", is_owner=True))
