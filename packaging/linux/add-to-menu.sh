#!/bin/sh
# Adds Sixgun Saloon to your applications menu. Run it again if you move this folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop entry escapes backslashes in every value. A command is escaped once before that, as if for a shell.
icon=$(printf '%s\n' "$here/sixgun.png" | sed 's/\\/\\\\/g')
program=$(printf '%s\n' "$here/sixgun" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/sixgun.desktop"
    printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$menu/sixgun.desktop"
printf 'Sixgun Saloon is in your menu. To take it out, delete %s\n' "$menu/sixgun.desktop"
