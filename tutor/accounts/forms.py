from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import NON_FIELD_ERRORS
from django.core.validators import RegexValidator
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from quizzes.web.forms import PageForm
from quizzes.web.names import MAX_NAME_LENGTH, clean_name
from quizzes.web.throttle.limits import Limit
from tutor.accounts import codes
from tutor.accounts.access import current_guest, own_guest, signed_in_user
from tutor.accounts.models import MAX_USERNAME_LENGTH, User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_PASSWORD_LENGTH = 200
MAX_CODE_LENGTH = 60
PASSWORDS = Limit("password")
RECOVERY_CODES = Limit("recovery-code")
PERSONAL_CODES = Limit("personal-code")
SIGN_UPS = Limit("sign-up", per_target=50)  # Counts successes: each hashes and stores something.
USERNAME_TAKEN = _("That username is taken. If you have just signed up with it, sign in.")
VERBATIM = {"autocorrect": "off", "spellcheck": "false"}

T = TypeVar("T")


class UsernameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attrs = {"autocomplete": "username", "autocapitalize": "none", **VERBATIM}
        super().__init__(
            label=_("Username"),
            max_length=MAX_USERNAME_LENGTH,
            widget=forms.TextInput(attrs),
            **options,
        )

    def to_python(self, value: Any) -> str:
        # Normalising is slow on long text, which the length check is about to refuse anyway.
        typed = super().to_python(value) or ""
        return str(User.normalize_username(typed[: MAX_USERNAME_LENGTH * 10]))


def password_field(label: "StrOrPromise", *, new: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=MAX_PASSWORD_LENGTH,
        validators=[validate_password] if new else [],
        help_text=_("At least 8 characters.") if new else "",
        widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
    )


def code_field(label: "StrOrPromise", *, secret: bool = False) -> forms.CharField:
    attrs = {
        "autocomplete": "off",
        "autocapitalize": "characters",
        "data-secret": secret,
        **VERBATIM,
    }
    return forms.CharField(label=label, max_length=MAX_CODE_LENGTH, widget=forms.TextInput(attrs))


class NameField(forms.CharField):
    def __init__(self, label: Any, *, required: bool = True, **attrs: Any) -> None:
        widget = forms.TextInput(attrs)
        super().__init__(label=label, required=required, max_length=MAX_NAME_LENGTH, widget=widget)

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        return clean_name(text) if text else ""


def name_field() -> NameField:
    field = NameField(_("Your name"), required=False, autocomplete="name")
    field.help_text = _("Optional. It is your name in your classes and on your certificates.")
    return field


def same_person_field(guest: User) -> forms.BooleanField:
    """The browser insists on an answer. A form that comes without one is taken to say no."""
    choices = [
        (True, _("Yes: keep that progress and those classes in my account")),
        (False, _("No: I am someone else")),
    ]
    return forms.BooleanField(
        label=_("This device has the progress of %(name)s. Is that you?") % {"name": guest},
        help_text=_("If it is, your password replaces your personal code and login card."),
        required=False,
        widget=forms.RadioSelect({"required": True}, choices),
    )


class AccountForm(PageForm):
    """Limits tries at a secret, and knows which status its page should have."""

    @property
    def status(self) -> int:
        if self.has_error(NON_FIELD_ERRORS, "throttled"):
            return 429
        return 400 if self.errors else 200

    def require_allowance(self, limit: Limit, target: str = "") -> None:
        if limit.reached(self.request, target):
            raise forms.ValidationError(limit.message, code="throttled")

    def check_secret(
        self, limit: Limit, target: str, check: Callable[[], T | None], wrong: "StrOrPromise"
    ) -> T:
        """Try a secret, counting a failure against the limit."""
        self.require_allowance(limit, target)
        if found := check():
            return found
        limit.record(self.request, target)
        raise forms.ValidationError(wrong)


class NameForm(AccountForm):
    name = name_field()


class WhoseProgressForm(AccountForm):
    """Asks whose progress this device holds, when it may be a classmate's: see `own_guest`."""

    def __init__(self, request: HttpRequest, **initial: object) -> None:
        super().__init__(request, **initial)
        guest = current_guest(request)
        if guest and guest.has_personal_code:
            self.fields["same_person"] = same_person_field(guest)
            self.order_fields(["same_person"])

    @property
    def is_same_person(self) -> bool:
        return bool(self.cleaned_data.get("same_person"))


class SignUpForm(WhoseProgressForm):
    username = UsernameField(
        validators=[
            RegexValidator(
                r"^[\w.@+-]+\Z", _("Use only letters, digits and . @ + - _, with no spaces.")
            )
        ]
    )
    password = password_field(_("Password"), new=True)
    name = name_field()

    def __init__(self, request: HttpRequest) -> None:
        guest = own_guest(request, same_person=False)
        super().__init__(request, name=guest.name if guest else "")

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username=username).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username

    def clean(self) -> None:
        self.require_allowance(SIGN_UPS)


class SignInForm(WhoseProgressForm):
    username = UsernameField()
    password = password_field(_("Password"))

    def clean(self) -> None:
        if not self.errors:
            username, password = self.cleaned_data["username"], self.cleaned_data["password"]
            self.user = self.check_secret(
                PASSWORDS,
                username,
                lambda: authenticate(self.request, username=username, password=password),
                _("That username and password do not match."),
            )


class PersonalCodeForm(AccountForm):
    code = code_field(_("Personal code"), secret=True)

    def clean(self) -> None:
        if not self.errors:
            self.user = self.check_secret(
                PERSONAL_CODES,
                "",
                lambda: codes.guest_with_code(self.cleaned_data["code"]),
                _(
                    "That code does not work. A newer code or a password may have replaced it. "
                    "Check it, or ask your teacher for a new one."
                ),
            )


class RecoveryForm(AccountForm):
    username = UsernameField()
    code = code_field(_("Recovery code"))
    new_password = password_field(_("New password"), new=True)

    def clean(self) -> None:
        if not self.errors:
            username, code = self.cleaned_data["username"], self.cleaned_data["code"]
            self.user = self.check_secret(
                RECOVERY_CODES,
                username,
                lambda: codes.account_with_recovery_code(username, code),
                _("That username and recovery code do not match."),
            )


class ConfirmForm(AccountForm):
    """Asks for the password again, if there is one, before something that cannot be undone."""

    password = password_field(_("Current password"))

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.user = signed_in_user(request)
        if self.user.is_guest:
            del self.fields["password"]

    def clean(self) -> None:
        if not self.errors and not self.user.is_guest:
            self.check_secret(
                PASSWORDS,
                self.user.get_username(),
                lambda: self.user.check_password(self.cleaned_data["password"]),
                _("That is not your current password."),
            )


class PasswordForm(ConfirmForm):
    new_password = password_field(_("New password"), new=True)
