# What the player is told about their files.
notice:
  title: About your files
  more:
    one: Show {count} more
    other: Show {count} more
  damaged: "A file could not be read, so it was set aside unchanged. It is here:\n{path}\nThe cause: {cause}"
  unreadable: "This file could not be read, so it is left out, and left as it is:\n{path}\nThe cause: {cause}"
  bad-settings: "Some settings made no sense and are back to their usual values. The rest are kept. The old file is here:\n{path}\nThe cause: {cause}"
  no-replay: "This game cannot be played back. Its result still stands.\n{path}\nThe cause: {cause}"
  newer: "A file comes from a newer Sixgun Saloon, so this one has left it alone:\n{path}"
  busy: "Another program is holding this file. Nothing is lost; try again in a moment.\n{path}"
  missing: "This file has been moved or deleted:\n{path}"
  cannot-write: "Nothing can be saved just now: the folder is full, read-only or held by another program. Play on: your games will be saved as soon as it is possible. Until then, earlier games may be out of sight. The folder is:\n{path}"
  too-long: This game has grown too long for a file. You can play it to its end, and the result will count, but Continue would go back to the last move that fitted.
  other-copy: That game is open in another Sixgun Saloon window. Leave it there first.
disk:
  waiting: One moment…
  not-saving: Cannot save just now. Still trying…
  not-saved: Nothing can be saved just now. Your games are kept while this window is open, and will be saved as soon as it is possible.
  unwritten-title: Not everything is saved
  unwritten:
    one: "{count} game could not be saved, since this folder is full, read-only or held by another program:\n{path}"
    other: "{count} games could not be saved, since this folder is full, read-only or held by another program:\n{path}"
  nowhere-else: No other folder would take anything either. Free some space on the disk, and try again.
  rescued-title: Saved
  rescued: "Everything is kept in this folder, and will be brought back the next time that you start the game:\n{path}"
