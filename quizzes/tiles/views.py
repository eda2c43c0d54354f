"""A picture of any hand, named wholly by its address so that anything may cache it."""

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from quizzes.rules.facts import ImpossibleError
from quizzes.tiles.pictures import DEFAULT_WIDTH, PictureError, picture
from quizzes.wording.say import say_plainly

A_MONTH = 30 * 24 * 60 * 60


class PictureForm(forms.Form):
    hand = forms.CharField(required=False, max_length=200)
    extra = forms.CharField(required=False, max_length=200)
    dora = forms.CharField(required=False, max_length=200)
    ura = forms.CharField(required=False, max_length=200)
    lit = forms.CharField(required=False, max_length=200)
    stick = forms.BooleanField(required=False)
    preview = forms.BooleanField(required=False)
    width = forms.IntegerField(required=False)

    def clean_width(self) -> int:
        width: int | None = self.cleaned_data["width"]
        return DEFAULT_WIDTH if width is None else width


@require_safe
def hand_picture(request: HttpRequest) -> HttpResponse:
    form = PictureForm(request.GET)
    if not form.is_valid():
        return _refuse("\n".join(f"{name}: {said[0]}" for name, said in form.errors.items()))
    try:
        png = picture(
            **form.cleaned_data,
            rivers=request.GET.getlist("river"),
            melds=request.GET.getlist("melds"),
        )
    except ImpossibleError as error:
        return _refuse(say_plainly(error.fact))
    except PictureError as error:
        return _refuse(str(error))
    response = HttpResponse(png, content_type="image/png")
    patch_cache_control(response, public=True, max_age=A_MONTH)
    return response


def _refuse(message: str) -> HttpResponse:
    return HttpResponseBadRequest(f"{message}\n", content_type="text/plain; charset=utf-8")
