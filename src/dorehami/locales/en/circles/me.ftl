me-title = My page
me-welcome = Play with the same people often? A circle counts every game, and shows who is ahead this year.
me-no-password = There are no passwords, e-mail addresses or phone numbers.
me-become = Keep my own record
me-become-note = Games, wins and a rating, with or without a circle
me-have-link = I have a private link
me-have-link-note = Bring your seats and circles to this device
me-paste = Paste your private link
me-sign-in = Bring them here
me-no-games = Your games will show here once they end.
me-rating = { $game } rating: { $rating }
me-chart = The rating went from { $from } to { $to }
me-bots = Against the bots
me-not-met = Not played yet
me-games = Latest games
me-place = { $place ->
    [1] Won, of { $players } players
   *[other] Place { $place } of { $players }
}
me-edit = My name and token
me-export = Download all that is kept about me
me-link = My private link
me-link-note = For another device, or in case this one is lost
me-link-how = Open it on another device, and your seats, circles and games come along. Keep it somewhere safe: nobody can make it again for you.
me-link-warning = Whoever has this link can play as you. Do not send it to the group.
me-replace = Replace the link
me-replace-ask = Replace your private link?
me-replace-note = The old link stops working, and your other devices will need the new one.
me-switch = Use this link
me-switch-ask = Use this private link?
me-switch-note = This device is { $name } now. If the link is someone else’s, { $name } will need their own to come back.
me-sign-out = Forget me on this device
me-sign-out-ask = Forget you on this device?
me-sign-out-note = Nothing is deleted, but only your private link can bring you back. Keep it first.
me-delete = Delete my record
me-delete-ask = Delete your record?
me-delete-note = { $site ->
    [static] Your record and this phone’s circles are deleted. The games themselves stay, with their names. This cannot be undone.
   *[server] Your record and private link are deleted, and your name leaves your circles. Your places stay there with no name, so the others keep their results. The name you played under and your chat stay in those games until the server clears them out, and a tournament keeps the name you entered with. This cannot be undone.
}
