from django.urls import path

from tutor.clubs.views import cards, classes, joining, people, rosters

app_name = "clubs"
_CLASS = "teach/<int:club_id>/"
_MEMBER = f"{_CLASS}learners/<int:member_id>/"
urlpatterns = [
    path("join/", joining.join, name="join"),
    path("classes/<int:club_id>/leave/", joining.leave, name="leave"),
    path("teach/new/", classes.create, name="create"),
    path(f"{_CLASS}settings/", classes.edit, name="settings"),
    path(f"{_CLASS}rules/", classes.rules, name="rules"),
    path(f"{_CLASS}archive/", classes.archive, name="archive"),
    path(f"{_CLASS}delete/", classes.delete, name="delete"),
    path(f"{_CLASS}teachers/add/", classes.add_teacher, name="add-teacher"),
    path(f"{_CLASS}teachers/leave/", classes.stop_teaching, name="stop-teaching"),
    path(
        f"{_CLASS}teachers/<int:teacher_id>/remove/", classes.remove_teacher, name="remove-teacher"
    ),
    path(f"{_CLASS}invite/", people.invite, name="invite"),
    path(f"{_CLASS}roster/", rosters.preview_roster, name="roster"),
    path(f"{_CLASS}roster/import/", cards.import_roster, name="import"),
    path(f"{_CLASS}cards/", cards.replace_unused, name="cards"),
    path(f"{_CLASS}cards/print/", cards.print_cards, name="print-cards"),
    path(f"{_CLASS}learners/", people.members, name="members"),
    path(f"{_MEMBER}edit/", people.edit_member, name="member"),
    path(f"{_MEMBER}login/", cards.restore_login, name="restore-login"),
    path(f"{_MEMBER}remove/", people.remove_member, name="remove-member"),
    path(f"{_MEMBER}restore/", people.restore_member, name="restore-member"),
]
