from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import SchemaForm
from characters.profiles import FoeIdentity
from rules.protocol import AnyRuleSet
from rules.schema import Model


def foe_sheet_form(rules: AnyRuleSet, data: QueryDict | None = None, initial: Any = None) -> SchemaForm[Model]:
    return SchemaForm(rules.foe_sheet, data, initial, "sheet")


def foe_identity_form(data: QueryDict | None = None) -> SchemaForm[FoeIdentity]:
    form = SchemaForm(FoeIdentity, data)
    form.fields["colour"].widget = forms.ColorInput()
    return form
