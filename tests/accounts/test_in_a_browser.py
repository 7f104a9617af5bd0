from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.accounts.doors import PASSWORD


def test_a_phone_signs_up_out_and_in_with_no_errors_or_barriers(chromium, serve):
    with chromium.new_context(base_url=serve(), viewport={"width": 360, "height": 700}) as phone:
        page, errors = phone.new_page(), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

        def press(button):
            assert Axe().run(page).response["violations"] == []
            page.get_by_role("button", name=button).click()

        page.goto("/accounts/profile/")
        page.get_by_label("Name").fill("Zoë")
        page.get_by_label("Password").fill(PASSWORD)
        press("Create account")
        expect(page.get_by_role("heading", name="You own this site")).to_be_visible()
        press("Sign out")
        expect(page.get_by_text("You have signed out")).to_be_visible()

        page.goto("/accounts/profile/")
        page.get_by_label("Name").fill("ZOË")
        page.get_by_label("Password").fill(PASSWORD)
        press("Sign in")
        expect(page.get_by_label("Name")).to_have_value("Zoë")
        assert errors == []
