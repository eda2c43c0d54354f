"""The account page, and what can be done from it."""

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tutor.accounts import codes, data, forms, signals
from tutor.accounts.access import account_required, signed_in_user
from tutor.accounts.views.pages import form_page, give_own_code, reveal_code, share_name


@never_cache
@login_required
def profile(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = forms.NameForm(request, name=user.name)
    if form.is_valid():
        user.name = form.cleaned_data["name"]
        user.save(update_fields=["name"])
        messages.success(request, _("Saved."))
        share_name(request, user)
        return redirect("accounts:profile")
    members = user.memberships.filter(is_removed=False).select_related("club").order_by("-pk")
    return form_page(request, "profile", form, members=members)


@never_cache
@account_required
def password(request: HttpRequest) -> HttpResponse:
    form = forms.PasswordForm(request)
    if form.is_valid():
        form.user.set_password(form.cleaned_data["new_password"])
        form.user.save(update_fields=["password"])
        update_session_auth_hash(request, form.user)
        messages.success(request, _("Password changed. Your other devices are signed out."))
        return redirect("accounts:profile")
    return form_page(request, "password", form)


@never_cache
@login_required
def replace_code(request: HttpRequest) -> HttpResponse:
    """A new recovery code for an account, or a new personal code for a guest."""
    form = forms.ConfirmForm(request)
    if form.is_valid():
        then = reverse("accounts:profile")
        if form.user.is_guest:
            return give_own_code(request, form.user, then)
        seed = codes.new_seed()
        codes.issue_recovery_code(form.user, seed)
        return reveal_code(request, seed, then, replaced=True)
    return form_page(request, "replace_code", form)


@never_cache
@login_required
def export(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        data.export(signed_in_user(request)),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="riichi-tutor-data.json"'},
    )


@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form = forms.ConfirmForm(request)
    if form.is_valid():
        try:
            data.erase(form.user)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            logout(request)
            messages.success(request, _("Your data has been deleted."))
            return redirect("/")
    fates = signals.replies_to(signals.asking_to_leave, form.user)
    return form_page(request, "delete", form, fates=fates)
