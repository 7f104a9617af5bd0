from django import forms
from django.urls import get_resolver


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_no_form_has_a_field_named_like_those_that_every_form_carries():
    assert get_resolver().url_patterns  # which imports every view, and so every form
    every = descendants(forms.Form)
    assert len(every) > 30
    assert [form.__name__ for form in every if {"once", "stage"} & form.base_fields.keys()] == []
