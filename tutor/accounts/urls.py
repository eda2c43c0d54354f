from django.urls import path

from tutor.accounts.views import entry, pages, profile

app_name = "accounts"
urlpatterns = [
    path("account/", profile.profile, name="profile"),
    path("account/sign-up/", entry.sign_up, name="sign-up"),
    path("account/sign-in/", entry.sign_in, name="sign-in"),
    path("account/sign-out/", entry.sign_out, name="sign-out"),
    path("account/recover/", entry.recover, name="recover"),
    path("account/password/", profile.password, name="password"),
    path("account/replace-code/", profile.replace_code, name="replace-code"),
    path("account/new-code/", pages.new_code, name="new-code"),
    path("account/export/", profile.export, name="export"),
    path("account/delete/", profile.delete, name="delete"),
    path("code/", entry.code, name="code"),  # Short, since it is typed from a printed card.
]
