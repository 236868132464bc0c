/** Verbs and question words. Model-written. */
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
begin, initialize, init, bootstrap, scaffold, provision, establish, define, author, compose, write up, prepare, record, capture, track, keep track, enroll, onboard, sign up, plan, raise, report > create, add
include, stick, tack on, extend, top up > add, append
peek, preview, glance, look into, look over, go through, go over, dump, pull, obtain, access, review, learn, find out, says, inside > get, read, view
exist, are there, is there, do we have, inventory, catalog, index, roster > list
anyone, already, dig up, seek, scan, spot, track down, look through, mentions, related to, popular, trending, top, best > search
amend, reword, rephrase, retype, swap, substitute, refactor, improve, polish, tidy, customize, configure, override, raise, lower, shorten, extend, flip, convert > update, edit, replace
up to date, out of date, outdated, stale, behind > update, sync, rebase
ditch, dispose, scrap, junk, bin, nuke, prune, strip, expunge, eliminate, take out, throw out, no longer, obsolete, retract, withdraw, revoke, call off, empty, flush > delete, remove
hand over, hand off, delegate, allocate, claim, take over, pick up, give to > assign, assignee
broadcast, inform, remind, greet, contact, reach out, get in touch, text, heads up, shout, write to, follow up > send, post, message
response, get back to, write back, follow up > reply, thread
fire, fire off, boot, spawn, dispatch, initiate, perform, carry out, play, manually > run, trigger, start
redo, repeat, once more, flaky > retry, rerun
interrupt, give up, call off, force quit, freeze, wind down > stop, cancel, terminate
done, finished, leave, wrap up > close, stop
hold on, hang on, block until, poll, ready, finishes, completes > wait
pending, awaiting, waiting for, outstanding, unresolved, in progress > open, list, state
go back, take back, previous version, earlier version, old version > revert, restore, revision, history
ok, okay, green light, authorize, confirm, consent, say yes, endorse > approve, accept
tick off, check off, cross off, wrap up, mark done > complete, done, update
ignore, false positive, acknowledge, hide, mark read > dismiss
differ, different, delta, contrast, between, drift > diff, compare
valid, correct, syntax, well formed, sanity check > validate, lint
explain, what is, meaning, tell about, learn about > describe, details, info
average, mean, median, group by, breakdown, tally > aggregate, count, stats
multiply, divide, subtract, minus, times, equation > calculate, math
prevent, forbid, block, disallow, guard, read only > protect, lock, restrict, permission
allow, permit, permitted, let, authorize, who can > allowed, permission, access, share
public, private, visibility > permission, share, visibility
replicate, mirror, own copy > copy, fork, clone
rearrange, prioritize, priority, arrange > reorder, move, position
call it, name, retitle, different name > rename, title
backup, back up, offline, local copy > download, export
tie, tie to, hook up, pair, map, reference, cross reference > link, associate, relation
split, break up, break into, divide > split, subtask
together, at the same time, in one go, in bulk, two, three, these > multiple, batch
history, happened, recently, lately, yesterday, last week, last month, since, timeline, activity > history, log, event, list
now, right now, currently, at the moment, ongoing, live > current, active, status
next, future, soon, coming up > upcoming
recurring, nightly, daily, weekly, hourly, monthly, periodic, cron, every day, every night, every week > schedule, recurring
add, create, save, store, set, update, write, insert > upsert, put
create, add, upload, send > post
shut down, power off, turn off, switch off, take offline, bring down > stop, terminate
boot up, power on, turn on, bring up, fire up, open > start, launch
bounce, reboot, restart, reload
how many, how much, how big, how large > stats, count, summary, size
get, details, single, specific > describe, one
list, all > get all
import, ingest, pull in, sync, refresh > fetch, process, import
reply, respond, answer, say, mention > comment
where, filter, matching, condition, criteria > query, filter
every occurrence, all occurrences, find and replace, substitute > replace
cap, limit, ceiling, threshold, maximum
cleanup, clean up, free up, reclaim, unused, dangling > prune, clean, purge
reserve, book, hold
favorite, pin, flag, star, highlight
anymore, any more, not true, wrong, incorrect, mistake, by accident, unwanted, unneeded > delete, remove
instead, instead of, rather than, rotate, renew, edit, turn into, switch to, put, toggle, reword > update, set
turn off, turn on, enable, disable, pause, activate, deactivate > update, active
change every, change all, everywhere, swap out, sed > replace, edit
give, take, take on, hand, own, belongs, volunteer > assign
take back, revoke, withdraw, rescind, undo > remove, cancel
proceed, go ahead, allow, looks good, bless, greenlight > approve
addressed, handled, dealt with, settled, fixed, sorted out > resolve, close
holding up, held up, waiting on, stuck, prerequisite, unblock, in the way > blocked, dependency
tell me when, let me know, notify me, alert me, as soon as, whenever, keep an eye, keep me posted > wait, watch, monitor, subscribe, webhook
jot, jot down, write down, note down, take note, put down > create page, create note, append
export, output, save as, save to > write file
exist, present, missing > search, info
propose, suggest, contribute, submit changes > create pull request, create merge request
how far along, progress, remaining, left, velocity > burndown, status, progress
been doing, been up to, worked on, going on, happening, contributions, feed > activity, event
is up, working, works, reachable, responding, responsive, connectivity, test connection, heartbeat > health, ping, status
tradeoff, trade off, pros and cons, hypothesis, deliberate, ponder, analyze, logic, deduce, strategy, approach, rethink, reconsider > think, reason
smallest, largest, biggest, heaviest, huge, du, disk usage, megabytes, gigabytes > size
oldest, earliest, alphabetical, ascending, descending, most, least > sort
categorize, classify, recategorize, organize, triage > label, category, update
reschedule, delay, defer, later, earlier > update, schedule
join, become member, sign up for > add member, join
kick, ban, boot, offboard, deactivate > remove member, remove user
unhide, unarchive, reactivate, reinstate, resurrect > restore, reopen
unzip, decompress, unpack > extract
encrypt, decrypt, encode, decode, hash
expire, expiry, ttl, timeout
increment, counter, increase
preview, dry run, simulate, what if
recommend, suggest, suggestion, similar, related
troubleshoot, root cause, culprit > log, diagnose, analyze
capabilities, can you do, features, supported > help, tools
stop sharing, unshare, lock out > remove permission
backup, back up, spare > copy
taken, in use, exists > verify, exist
say, says, contain, written > content
back on, back online > enable, resume, unmute
export > get, retrieve
`;
