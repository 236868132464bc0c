/** Verbs and question words. Model-written; relations.ts has the format. */
export const ACTIONS = `
create, add, new, make
insert, append, add
open, start, file, raise, set up, register, submit, put, log, draft, write, spin up, book, cut > create, add
generate, produce, render, draw, plot, build
get, fetch, retrieve, read, view
show, see, display, print, look at, check, inspect, tell me, give me, pull up, grab, load, open > get, read, list, view
details, info, information, metadata, describe, properties > get, info, details, describe, metadata
list, enumerate, browse
all, every, which, what, show, available, overview, how many > list
what, who, when, where, why, how, whether, did, does > get, list
search, find, look up, lookup, query, locate, look for
grep, filter, mention, containing, matching, named, where, hunt, discover > search, find
find, search > list, get
update, edit, modify, change, patch, alter
set, rename, fix, correct, adjust, amend, revise, tweak, replace, rewrite, mark, bump, increase, decrease > update, edit, set
close, reopen, assign, reassign, prioritize, postpone, reschedule, retitle, move > update
delete, remove, destroy, erase, drop, purge
get rid, throw away, trash, discard, clear, wipe, forget, clean up, take down, tear down, kick, cancel, take off > delete, remove
archive, trash
move, rename, relocate, transfer
copy, duplicate, clone
save, write, store, persist
overwrite, dump, put > write
upload, attach, import
download, export, save
send, post, publish, submit
tell, say, announce, notify, ping, dm, let know, share, write, ask > send, post, message
reply, respond, answer
run, execute, invoke, trigger, launch, start, kick off
evaluate, eval, execute
retry, rerun, re run, restart, run again, try again
stop, cancel, abort, terminate, kill, halt, end
close, quit, exit, shut, dismiss, shut down
pause, suspend, mute, snooze, silence
resume, continue, unpause
wait, sleep, delay, pause, until
enable, turn on, activate, switch on
disable, turn off, deactivate, switch off
enable, disable, turn on, turn off > toggle, set
undo, revert, roll back, rollback, restore, reset
recover, undelete, bring back > restore
approve, accept, sign off, lgtm
reject, decline, deny, refuse
resolve, complete, finish, done, close
merge, combine, land, squash
compare, diff, difference, changes, versus, vs
validate, verify, check, lint, test
analyze, inspect, examine, audit, diagnose, investigate, debug
count, how many, number of, total
sum, plus, add, total, addition
calculate, compute, math, arithmetic
summarize, summary, overview, digest, recap
convert, transform, translate
compress, zip, gzip, archive
extract, scrape, parse, crawl
sort, order, rank, reorder
subscribe, watch, follow, monitor
unsubscribe, unwatch, unfollow, stop watching, mute
link, connect, associate, relate, relation, relationship, attach
unlink, disconnect, detach
invite, add member, add user
share, grant, permission, give access
lock, protect, restrict
select, choose, pick
switch, change, select, checkout
install, set up, deploy
uninstall, remove
sync, synchronize, refresh, reload
scale, resize, replicas
echo, repeat, say back
think, reason, reflect, thought, brainstorm, step by step
plan, break down, work through, figure out, puzzle, problem > think, reason
multiple, many, several, batch, bulk, at once
latest, recent, newest, last, current
old, past, previous, earlier, history
`;
