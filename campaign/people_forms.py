"""The forms of joining, signing in and the account page."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict

from campaign.models import User
from campaign.models.people import folded
from rules import limits
from rules.refusal import Refusal
from rules.schema import Model, RequiredName, read

_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class _Named(Model):
    name: RequiredName = ""
    username: RequiredName = ""


def _tidy(field: str, typed: str) -> str:
    try:
        name: str = getattr(read(_Named, {field: typed}), field)
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from None
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise forms.ValidationError(f"{field.capitalize()} cannot be left empty.")
    return name


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        error_messages={"required": "Name cannot be left empty."},
        widget=forms.TextInput({"autocomplete": "nickname", "maxlength": limits.NAME, "enterkeyhint": "go"}),
    )

    def clean_name(self) -> str:
        return _tidy("name", self.cleaned_data["name"])


class FirstNameForm(NameForm):
    """The name as a page's only question."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": "That username and password do not match. Check both and try again."}

    def clean_username(self) -> str:
        # The throttle counts by this value too, so "Mika" and "mika" share their attempts.
        return folded(self.cleaned_data["username"])

    def get_invalid_login_error(self) -> forms.ValidationError:
        suspended = User.objects.filter(username=self.cleaned_data["username"], is_active=False).first()
        if suspended and suspended.check_password(self.cleaned_data["password"]):
            return forms.ValidationError("This account is suspended. Ask the owner of this server to restore it.")
        return super().get_invalid_login_error()


class CredentialsForm(forms.Form):
    username = forms.CharField(widget=forms.TextInput({"autocomplete": "username", **_AS_TYPED}))
    password = forms.CharField(
        strip=False,
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"username": user.username})
        if user.has_password:
            password = self.fields["password"]
            password.label, password.required = "New password", False
            password.help_text = "Leave it empty to keep the one you have. A new one signs your other devices out."

    def clean_username(self) -> str:
        return _tidy("username", folded(self.cleaned_data["username"]))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if password:
            validate_password(password)
        return password
