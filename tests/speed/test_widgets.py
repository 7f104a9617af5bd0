"""What is drawn in Python says just what Django's and crispy's templates would."""

from decimal import Decimal

import pytest
from crispy_forms.templatetags.crispy_forms_filters import as_crispy_field
from django import forms
from django.forms.renderers import DjangoTemplates
from django.template.loader import render_to_string
from django.test.html import parse_html
from django.utils.safestring import mark_safe

from cometfall.templatetags.boxes import boxes
from cometfall.widgets import Renderer

ODD = """<b>"Ilse" & O'tto</b>"""
CHOICES = [("", "None"), (0, 0), (ODD, ODD), (ODD + "!", [(1.5, Decimal("2.50")), ("safe", mark_safe("A &amp; B"))])]


class Everything(forms.Form):
    name = forms.CharField(max_length=5, widget=forms.TextInput({"placeholder": ODD, "autofocus": True, "x": False}))
    tale = forms.CharField(widget=forms.Textarea)
    gold = forms.IntegerField(min_value=0, initial=0, show_hidden_initial=True, label=ODD)
    sure = forms.BooleanField()
    key = forms.CharField(widget=forms.HiddenInput)
    word = forms.CharField(widget=forms.PasswordInput)
    file = forms.FileField(widget=forms.FileInput)
    one = forms.ChoiceField(choices=CHOICES, initial=0)
    some = forms.MultipleChoiceField(choices=CHOICES)
    radio = forms.ChoiceField(choices=CHOICES, widget=forms.RadioSelect, initial=0)
    ticks = forms.MultipleChoiceField(choices=CHOICES, widget=forms.CheckboxSelectMultiple, help_text=ODD)


SENT = {"name": ODD, "tale": f"\n{ODD}", "gold": "x", "sure": "on", "key": ODD, "word": ODD, "one": ODD}
SENT |= {"some": [ODD, "1.5"], "radio": ODD, "ticks": [ODD, "safe"]}


@pytest.mark.parametrize("sent", [None, {}, SENT])
def test_widgets_are_as_django_draws_them(sent):
    for ours, theirs in zip(
        Everything(sent, renderer=Renderer()), Everything(sent, renderer=DjangoTemplates()), strict=True
    ):
        assert parse_html(str(ours)) == parse_html(str(theirs))


def test_a_text_keeps_its_first_line_break():
    assert ">\n\n&lt;b&gt;" in str(Everything(SENT, renderer=Renderer())["tale"])


@pytest.mark.parametrize("sent", [None, SENT])
@pytest.mark.parametrize("name", ["radio", "ticks"])
def test_boxes_are_as_crispy_draws_them(sent, name):
    field = Everything(sent)[name]
    theirs = render_to_string("bootstrap5/layout/radio_checkbox_select.html", {"field": field})
    assert parse_html(f"<div>{boxes(field)}</div>") in parse_html(f"<main>{theirs}</main>")


def test_every_visible_field_is_described_by_its_error():
    for field in Everything({}).visible_fields():
        drawn = as_crispy_field(field)
        assert f'id="{field.auto_id}_error"' in drawn
        assert "This field is required." in drawn
        assert "<b>" not in drawn


def test_a_labelled_field_keeps_its_classes_and_what_it_first_held():
    form = Everything(SENT | {"initial-gold": "0"})
    form.fields["gold"].widget.attrs["class"] = "narrow form-control"
    drawn = parse_html(as_crispy_field(form["gold"]))
    for piece in (
        '<label for="id_gold" class="form-label">&lt;b&gt;"Ilse" &amp; O\'tto&lt;/b&gt;</label>',
        '<input type="number" name="gold" value="x" min="0" class="narrow form-control is-invalid" required'
        ' aria-invalid="true" aria-describedby="id_gold_error" id="id_gold">',
    ):
        assert parse_html(piece) in drawn
    assert 'name="initial-gold" type="hidden" value="0"' in str(drawn)
