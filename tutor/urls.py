"""Each app spells out its own full paths."""

from django.urls import include, path
from django.views.i18n import set_language

from quizzes.web.receipts.forms import safe_to_repeat

handler400 = "tutor.operations.views.bad_request"
handler500 = "tutor.operations.views.server_error"

urlpatterns = [
    path("", include("quizzes.practice.urls")),
    path("", include("quizzes.practice.recall.urls")),
    path("", include("quizzes.solo.urls")),
    path("", include("quizzes.live.urls")),
    path("", include("quizzes.table.urls")),
    path("", include("quizzes.table.review.urls")),
    path("", include("quizzes.sheets.urls")),
    path("", include("quizzes.tiles.urls")),
    path("", include("lessons.urls")),
    path("", include("tutor.home.urls")),
    path("", include("tutor.desk.urls")),
    path("", include("tutor.courses.urls")),
    path("", include("tutor.bank.urls")),
    path("", include("tutor.teaching.urls")),
    path("", include("tutor.clubs.urls")),
    path("", include("tutor.accounts.urls")),
    path("", include("tutor.operations.urls")),
    path("language/", safe_to_repeat(set_language), name="set_language"),
]
