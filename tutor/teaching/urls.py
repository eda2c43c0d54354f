from django.urls import path

from tutor.teaching.views import assigning, notices, results, reviewing, studying

app_name = "teaching"
_CLASS = "teach/<int:club_id>/"
_ASSIGNMENT = f"{_CLASS}assignments/<int:assignment_id>/"
_WORK = "classes/<int:club_id>/work/<int:assignment_id>/"
_SITTING = "classes/<int:club_id>/attempts/<int:sitting_id>/"
urlpatterns = [
    path("teach/", results.index, name="index"),
    path(_CLASS, results.overview, name="class"),
    path(f"{_CLASS}gradebook/", results.marks, name="gradebook"),
    path(f"{_CLASS}skills/", results.skill_grid, name="skills"),
    path(f"{_CLASS}export/<str:name>", results.export, name="export"),
    path(f"{_CLASS}paths/", assigning.assign_path, name="assign-path"),
    path(f"{_CLASS}follow-up/", assigning.follow_up, name="follow-up"),
    path(f"{_CLASS}notices/", notices.index, name="notices"),
    path(f"{_CLASS}notices/<int:notice_id>/", notices.edit, name="edit-notice"),
    path(f"{_CLASS}notices/<int:notice_id>/delete/", notices.delete, name="delete-notice"),
    path(f"{_CLASS}learners/<int:member_id>/", results.learner, name="learner"),
    path(f"{_CLASS}answers/<int:sitting_id>/<int:position>/", reviewing.answer, name="answer"),
    path(f"{_CLASS}hands/<int:hand_id>/", reviewing.hand, name="hand"),
    path(f"{_CLASS}assignments/new/", assigning.edit, name="new-assignment"),
    path(_ASSIGNMENT, results.assignment, name="assignment"),
    path(f"{_ASSIGNMENT}<int:member_id>/", reviewing.attempts, name="attempts"),
    path(f"{_ASSIGNMENT}edit/", assigning.edit, name="edit"),
    path(f"{_ASSIGNMENT}preview/", assigning.preview, name="preview"),
    path(f"{_ASSIGNMENT}live/", assigning.play_live, name="play-live"),
    path(f"{_ASSIGNMENT}copy/", assigning.copy, name="copy"),
    path(f"{_ASSIGNMENT}delete/", assigning.delete, name="delete"),
    path(f"{_ASSIGNMENT}certificates/", results.certificates, name="certificates"),
    path(
        f"{_ASSIGNMENT}questions/<int:item_id>/remove/",
        assigning.remove_question,
        name="remove-question",
    ),
    path("classes/", studying.my_work, name="my-work"),
    path("classes/<int:club_id>/notices/", notices.read, name="my-notices"),
    path(_WORK, studying.assignment, name="work"),
    path(f"{_WORK}play/", studying.play, name="play"),
    path(f"{_WORK}certificate/", studying.certificate, name="certificate"),
    path(_SITTING, studying.summary, name="sitting"),
    path(f"{_SITTING}<int:position>/", studying.question, name="question"),
    path(f"{_SITTING}<int:position>/flag/", studying.flag, name="flag"),
]
