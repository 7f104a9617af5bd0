from campaign import prompts
from campaign.models import Prompt
from campaign.operations import Operation


def answer(op: Operation, prompt: Prompt) -> None:
    """STUB. Any prompt but a ruling, for a computer's seat or for a person whom the deadline has caught."""
    if prompt.kind == Prompt.Kind.ROLL:
        prompts.answer_roll(op, prompt, and_the_rest=True)
    elif prompt.kind == Prompt.Kind.WORDS:
        prompts.answer_words(op, prompt, "Nameless")
    else:
        prompts.answer_choice(op, prompt, [option["key"] for option in prompt.options[: prompt.pick]])
