"""Signing up, in and out."""

from django.contrib.auth import login, logout, update_session_auth_hash
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tutor.accounts import codes, forms
from tutor.accounts.access import has_account, next_page, own_guest, sign_in_and_merge
from tutor.accounts.models import User
from tutor.accounts.views.pages import form_page, reveal_code, share_name


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if has_account(request):
        return HttpResponseRedirect(next_page(request))
    form = forms.SignUpForm(request)
    if form.is_valid():
        guest, seed = own_guest(request, same_person=form.is_same_person), codes.new_seed()
        user = User.objects.get(pk=guest.pk) if guest else User()
        typed = form.cleaned_data
        user.become_account(typed["username"], typed["password"], typed["name"])
        try:
            with transaction.atomic():
                user.save()
                codes.issue_recovery_code(user, seed)
                forms.SIGN_UPS.record(request)
        except IntegrityError:
            form.add_error("username", forms.USERNAME_TAKEN)
        else:
            if guest:
                update_session_auth_hash(request, user)
            if guest and guest.name != user.name:
                share_name(request, user)
            login(request, user)
            return reveal_code(request, seed, then=next_page(request), replaced=False)
    return form_page(request, "sign_up", form)


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(request)
    if form.is_valid():
        sign_in_and_merge(request, form.user, same_person=form.is_same_person)
        return HttpResponseRedirect(next_page(request))
    return form_page(request, "sign_in", form)


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    """A scanned link only fills in the form, so that no link alone can change who is signed in.

    `codes.js` fills it from a card's fragment. Cards printed earlier have their code in the query.
    """
    form = forms.PersonalCodeForm(request, code=request.GET.get("code", ""))
    if form.is_valid():
        sign_in_and_merge(request, form.user)
        return HttpResponseRedirect(_after_code(request, form.user))
    return form_page(request, "code", form)


def _after_code(request: HttpRequest, user: User) -> str:
    """Their class shows whose card it was, so that a swapped card is noticed at once."""
    destination = next_page(request)
    if destination == "/" and user.memberships.filter(is_removed=False).exists():
        return reverse("teaching:my-work")
    return destination


@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    form = forms.RecoveryForm(request)
    if form.is_valid():
        seed = codes.new_seed()
        form.user.set_password(form.cleaned_data["new_password"])
        with transaction.atomic():
            form.user.save(update_fields=["password"])
            codes.issue_recovery_code(form.user, seed)
        sign_in_and_merge(request, form.user)
        return reveal_code(request, seed, then=next_page(request), replaced=True)
    return form_page(request, "recover", form)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return HttpResponseRedirect("/")
