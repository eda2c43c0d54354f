import pytest
from django import forms
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.rules import hand, tile, tiles, write
from quizzes.rules.tileset import FACES
from quizzes.rules.typed import TypingError, read, read_hand, read_tiles
from quizzes.tile_fields import HandField, TileField, TilesField
from quizzes.wording.say import say_plainly


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123m 456p", "123m456p"),
        ("123M456P789S11Z", "123m456p789s11z"),
        ("１２３ｍ　４５６Ｐ，７８ｓ", "123m456p78s"),
        ("1m, 2m; 3m + 4p", "123m4p"),
        ("1,2,3m 4 5 6 p", "123m456p"),
        ("123 s", "123s"),
        ("ESWN eswn", "12341234z"),
        ("123S SS", "123s22z"),
        ("123sSS", "123s22z"),
        ("789SEEE", "789s111z"),
        ("123m ss", "123m22z"),
        ("S123m", "2z123m"),
        ("東南西北白發中", "1234567z"),
        ("东发発 紅中 白板", "16675z"),
        ("east haku Hatsu CHUN", "1567z"),
        ("123萬 4万 一二三萬 伍萬", "12341235m"),
        ("1筒2餅3饼 4索5條六条", "123p456s"),
        ("1man 2pin 3sou", "1m2p3s"),
        ("④⑤⑥", "456p"),
        ("赤5m r5p 5sr", "0m0p0s"),
        ("4赤56筒 45r6s 四赤五六萬", "406p406s406m"),
        ("123mr5p", "123m0p"),
        ("345mr678p", "340m678p"),
        ("🀇🀏🀐🀘🀙🀡🀀🀃🀆🀅🀄\ufe0f🀇\ufe0e", "19m19s19p14567z1m"),
    ],
)
def test_tiles_as_people_type_them(typed, meant):
    assert read_tiles(typed) == tiles(meant)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("11z PON：中中中 chii 1m 2m 3m", "11z pon:777z chi:123m"),
        ("碰555p 暗杠東東東東 78s", "78s pon:555p ankan:1111z"),
        ("kan:0555m99p", "99p kan:0555m"),
    ],
)
def test_melds(typed, meant):
    assert read_hand(typed) == hand(meant)


@pytest.mark.parametrize(
    ("typed", "code", "pointed_at"),
    [
        ("123m 456 789s", "impossible.no_suit", "456"),
        ("一二三456p", "impossible.no_suit", "一二三"),
        ("赤5", "impossible.no_suit", "赤5"),
        ("１２３ｍ ８ｚ", "impossible.no_such_tile", "８ｚ"),
        ("123m ?", "typed.stray", "?"),
        ("123m 🀢", "typed.stray", "🀢"),
        ("123m\0", "typed.stray", "\0"),
        ("456p 123SS", "typed.south_or_bamboo", "123SS"),
        ("123 S", "typed.south_or_bamboo", "123 S"),
        ("123m s", "typed.south_or_bamboo", "s"),
        ("s123", "typed.south_or_bamboo", "s"),
        ("5mr5p", "typed.which_red", "5mr5"),
        ("r4m", "typed.red", "r4m"),
        ("11m (555z)", "typed.brackets", "("),
        ("11m pon:556z 99s", "impossible.meld.pon", "pon:556z"),
        ("11m pon", "typed.empty_meld", "pon"),
        ("1m" * 251, "impossible.too_long", "1m"),
    ],
)
def test_a_mistake_is_named_and_pointed_at(typed, code, pointed_at):
    with pytest.raises(TypingError) as caught:
        read(typed)
    error = caught.value
    assert (error.fact.code, typed[error.start : error.end]) == (code, pointed_at)


@settings(derandomize=True)
@given(st.lists(st.sampled_from(FACES), max_size=30))
def test_the_strict_notation_reads_the_same(some):
    assert read_tiles(write(some)) == tuple(some)


@settings(derandomize=True, max_examples=500)
@given(st.text() | st.text("0123456789mpszSEWNrR赤五萬中🀄①²ſK :,(pon\0\n\u2028"))
def test_junk_is_read_or_refused_in_words(text):
    try:
        found = read(text)
    except TypingError as error:
        refusal = error
    else:
        assert read_hand(str(found.hand)) == found.hand
        return
    assert 0 <= refusal.start < refusal.end <= len(text)
    assert say_plainly(refusal.fact).isprintable()


class Form(forms.Form):
    hand = HandField()
    tile = TileField(required=False)
    dora = TilesField(required=False, most=2)


def test_fields_give_the_games_values():
    form = Form({"hand": "一二三萬 pon:EEE", "tile": "赤5m"})
    assert form.is_valid()
    assert form.cleaned_data == {"hand": hand("123m pon:111z"), "tile": tile("0m"), "dora": ()}
    assert 'value="12m"' in str(Form(initial={"dora": tiles("12m")})["dora"])


def test_fields_keep_what_was_typed_and_say_where_it_is_wrong():
    form = Form({"hand": "123m 45", "tile": "12m", "dora": "123m"})
    assert set(form.errors) == {"hand", "tile", "dora"}
    assert form.errors.as_data()["hand"][0].span == (5, 7)
    assert 'value="123m 45"' in str(form["hand"])
