"""Answering a prompt. Any page that includes `campaign/_prompt.html` passes its submits to `answer_posted`."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign import prompts
from campaign.models import Prompt
from campaign.operations import Operation
from campaign.submits import attempt
from campaign.visibility import Viewer


class AnswerForm(forms.Form):
    prompt = forms.UUIDField(error_messages=dict.fromkeys(["required", "invalid"], "That question was not asked."))
    how = forms.ChoiceField(choices=[(how, how) for how in ("app", "all", "typed")], required=False)
    dice = forms.CharField(required=False)
    words = forms.CharField(required=False, max_length=1000)

    @property
    def chosen(self) -> list[str]:
        return forms.SelectMultiple().value_from_datadict(self.data, self.files, "option") or []


def answer_posted(viewer: Viewer, form: AnswerForm, then: str = "") -> HttpResponse | None:
    """The redirect after an answer. None if nothing was sent or it was refused: render the page with the form."""
    if not form.is_valid():
        return None
    prompt = Prompt.objects.filter(campaign=viewer.campaign, pk=form.cleaned_data["prompt"]).first()
    if prompt is None:
        form.add_error(None, "That question is no longer being asked.")
        return None
    if not viewer.may_answer(prompt):
        raise PermissionDenied("That question is not yours to answer.")

    def answer(op: Operation) -> None:
        how = form.cleaned_data["how"]
        if prompt.kind == Prompt.Kind.RULING:
            prompts.answer_ruling(op, prompt, form.cleaned_data["words"])
        elif prompt.kind == Prompt.Kind.WORDS:
            prompts.answer_words(op, prompt, form.cleaned_data["words"])
        elif prompt.kind == Prompt.Kind.CHOICE:
            prompts.answer_choice(op, prompt, form.chosen)
        else:
            typed = form.cleaned_data["dice"] if how == "typed" else None
            prompts.answer_roll(op, prompt, typed, and_the_rest=how == "all")

    player = None if prompt.kind == Prompt.Kind.RULING else prompt.player
    return attempt(viewer, f"prompt.{prompt.kind}", answer, then=then, player=player, form=form)
