"""Every form refuses in plain words, unless its field has words of its own."""

import pytest
from django import forms


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        (forms.IntegerField(min_value=0), "-1", "It must be 0 or more."),
        (forms.FloatField(max_value=6), "6.5", "It must be 6 or less."),
        (forms.CharField(max_length=4), "Morvath", "That is too long: it may have 4 characters, not 7."),
        (forms.CharField(min_length=4), "Uta", "That is too short: it needs 4 characters, and has 3."),
        (forms.TypedChoiceField(choices=[("axe", "Axe")]), "club", "That is not on offer. Choose again."),
        (forms.MultipleChoiceField(choices=[("axe", "Axe")]), ["club"], "That is not on offer. Choose again."),
        (forms.IntegerField(min_value=1, error_messages={"min_value": "Send somebody."}), "0", "Send somebody."),
    ],
)
def test_a_refusal_is_in_plain_words(field, typed, sentence):
    with pytest.raises(forms.ValidationError) as refusal:
        field.clean(typed)
    assert refusal.value.messages == [sentence]
