"""Signing up, in and out."""

from django.contrib.auth import login, logout, update_session_auth_hash
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tutor.accounts import codes, forms
from tutor.accounts.access import current_guest, enter, has_account, next_page
from tutor.accounts.models import User
from tutor.accounts.views.pages import form_page, reveal


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if has_account(request):
        return HttpResponseRedirect(next_page(request))
    guest = current_guest(request)
    form = forms.SignUpForm(request, name=guest.name if guest else "")
    if form.is_valid():
        user = User.objects.get(pk=guest.pk) if guest else User()
        user.become_account(**form.cleaned_data)
        try:
            with transaction.atomic():
                user.save()
                code = codes.issue_recovery_code(user)
                forms.SIGN_UPS.record(request)
        except IntegrityError:
            form.add_error("username", forms.USERNAME_TAKEN)
        else:
            if guest:
                update_session_auth_hash(request, user)
            login(request, user)
            return reveal(request, code, then=next_page(request))
    return form_page(request, "sign_up", form)


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(request)
    if form.is_valid():
        enter(request, form.user, same_person=form.cleaned_data.get("same_person", False))
        return HttpResponseRedirect(next_page(request))
    return form_page(request, "sign_in", form)


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    """A scanned link only fills in the form, so that no link alone can change who is signed in."""
    form = forms.PersonalCodeForm(request, code=request.GET.get("code", ""))
    if form.is_valid():
        enter(request, form.user)
        return HttpResponseRedirect(next_page(request))
    return form_page(request, "code", form)


@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    form = forms.RecoveryForm(request)
    if form.is_valid():
        form.user.set_password(form.cleaned_data["new_password"])
        with transaction.atomic():
            form.user.save(update_fields=["password"])
            replacement = codes.issue_recovery_code(form.user)
        enter(request, form.user)
        return reveal(request, replacement, then=next_page(request))
    return form_page(request, "recover", form)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return HttpResponseRedirect("/")
