from django.urls import include, path

from campaign.views import accounts, campaigns, join, links, members, owner, reference, sign_up

in_campaign = [
    path("settings/", campaigns.settings, name="settings"),
    path("rules/", reference.first_game, name="all-rules"),
    path("rules/<slug:game>/", reference.rules_page, name="rules"),
    path("members/", members.page, name="members"),
    path("members/<int:member_id>/role/", members.change_role, name="member-role"),
    path("members/<int:member_id>/remove/", members.remove, name="member-remove"),
    path("invites/create/", members.create_invite, name="invite-create"),
    path("invites/revoke/", members.revoke_invite, name="invite-revoke"),
    path("claims/<int:claim_id>/approve/", members.approve_claim, name="claim-approve"),
    path("claims/<int:claim_id>/decline/", members.decline_claim, name="claim-decline"),
]

urlpatterns = [
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("sign-up/", sign_up.sign_up, name="sign-up"),
    path("owner/", owner.page, name="owner"),
    path("owner/doors/", owner.set_doors, name="owner-doors"),
    path("owner/account/", owner.change_account, name="owner-account"),
    path("owner/sign-in-link/", owner.rescue, name="owner-rescue"),
    path("account/", accounts.account, name="account"),
    path("account/name/", accounts.rename, name="account-name"),
    path("account/password/", accounts.set_credentials, name="account-password"),
    path("account/add-device/", accounts.add_device, name="add-device"),
    path("account/sign-out-others/", accounts.sign_out_others, name="sign-out-others"),
    path("link/<slug:token>/", links.link, name="link"),
    path("join/<slug:token>/", join.join, name="join"),
    path("join/<slug:token>/back/", join.claim_seat, name="claim"),
    path("join/<slug:token>/wait/", join.wait, name="claim-wait"),
    path("join/<slug:token>/withdraw/", join.withdraw, name="claim-withdraw"),
    path("campaigns/new/", campaigns.new_campaign, name="new-campaign"),
    path("c/<int:campaign_id>/", include(in_campaign)),
]
