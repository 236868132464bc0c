/** The language of software work. Model-written; relations.ts has the format. */
export const SOFTWARE = `
pr, prs, pull request
mr, mrs, merge request
pr, prs, pull request > merge request
mr, mrs, merge request > pull request
repo, repository
repo, repository, codebase > project, code
issue, ticket, bug, work item
issue, ticket, bug, feature request, todo, to do, backlog > task, story, issue
comment, note, remark, feedback
comment, reply > discussion, thread
review, reviewer, approval
label, tag, category
milestone, sprint, iteration, cycle
release, version
changelog, release notes, ship > release
commit, revision, changeset
history > log, commit
who wrote, who changed, last changed, last modified, last touched > blame, commit
changed, touched, modified > diff, changes
uncommitted, unstaged, dirty, working tree > status, diff
stage > add
shelve, set aside, put aside > stash
main, master, trunk > branch
check in, push > commit
star, favorite, favourite, bookmark, like
gist, snippet, paste
ci, pipeline, workflow, build, continuous integration
ci, build, tests, checks, green, red > job, actions, run, status
job, run, task
fail, failure, error, broken, break, crash, exception
log, output, trace, stdout
artifact, build output
deploy, deployment, rollout, release, ship
env, environment
env var, variable, environment variable
secret, credential, password, token, api key
vulnerability, cve, security, advisory, exploit
vulnerability, vulnerable, insecure, leak > alert, scanning, security
dependency, package, library, module, lib
framework, sdk, api, package > library
docs, documentation, manual, guide, reference, readme
how to, how do, usage, tutorial, example > documentation, docs
wiki, knowledge base, handbook > page, document
code, source, source code
function, class, method, symbol, definition, implementation > code
org, organization, company, workspace
team, group
user, person, member, account, collaborator
teammate, colleague, coworker, someone, somebody, everyone, employee, who, contributor > user, member
me, myself, who am, whoami, logged in, signed in, my account, my profile > me, self, whoami, current user, authenticated user
login, log in, sign in, authenticate, auth
logout, log out, sign out
permission, access, role, privilege, allowed
config, configuration, settings, preferences, options
webhook, hook, callback
folder, directory, dir
ls > list directory
mkdir > create directory
cat, head, tail > read file
rm > delete
mv > move
cp > copy
disk, local, filesystem, file system
tree, structure, hierarchy, layout, recursive, nested
size, big, large, bytes, how big, space
size, modified, timestamp, permissions > info, metadata
content, text, body
file, document, attachment
glob, wildcard, pattern, regex, extension
image, picture, photo, pic, png, jpg
image, audio, video > media
browser, web page, webpage, website, site, web
page, site, website, tab > browser
url, link, address, uri
navigate, go to, visit, browse, goto, open url
open, load > navigate
back, previous page, go back
click, press, tap, hit, push
button, link, checkbox, menu, icon > click, element
type, enter, input, fill, fill in, fill out
field, textbox, text box, search box, input, form
dropdown, drop down, select, option, combobox
key, keyboard, keystroke, shortcut, hotkey
enter, escape, esc, backspace, arrow > key
hover, mouse over, mouseover
tooltip > hover
scroll, swipe
drag, drop
screenshot, screen shot, capture, screengrab, snapshot
picture, image, photo, look like > screenshot
dom, html, accessibility tree, on the page, page content > snapshot, element
dialog, popup, pop up, alert, modal, prompt, confirm
window, viewport, screen
mobile, responsive, wider, narrower, smaller, bigger > resize, emulate
javascript, js, script
javascript, js, script > evaluate
console, devtools
network, request, http, xhr, traffic, api call
appear, disappear, finish loading, show up > wait
performance, slow, speed, latency, profile, fast
phone, mobile, device, simulator, emulator, iphone, android
app, application, program
database, db, data source, datastore
table, collection
row, record, entry, item, document
column, field, property, attribute
schema, structure, columns, ddl
sql, query, select, statement
postgres, postgresql, mysql, sqlite > sql, database
migration, schema change, alter table
backup, snapshot, dump
cache, redis
k8s, kubernetes, kubectl, cluster
pod, container, docker
pod, service, deployment, namespace, node > resource, kubernetes
server, host, machine, instance, vm, node
shell, terminal, bash, command, cli, exec
serverless, lambda, function, worker
bucket, storage, s3, blob
dns, domain, hostname
metric, stats, statistics, analytics, measurement, usage
cpu, memory usage, throughput, error rate > metric
monitor, alert, alarm
incident, outage, downtime
trace, span, apm
health, status, state, alive, ping, uptime
audit, activity, event, history
feature flag, flag, toggle
embedding, vector, semantic, similar
llm, model, ai, completion
design, mockup, figma, frame
id, identifier
pr, prs, mr, mrs, pull request, merge request > review
request changes, look over, code review, nitpick, nit > review
wip, work in progress, ready for review > draft
conflict, mergeable, cannot merge > conflict, merge
defect, problem, regression, crash, complaint, reported, feature, triage > issue, bug
story, card > issue, task, ticket
duplicate, dupe, same, similar > duplicate, similar
origin, upstream > remote, push, pull, fetch
backport, port > cherry pick
introduced, authored, last edited, line > blame
readme, license, makefile, dockerfile, changelog > file, content
open source, starred, trending > repository
maintainer, owner, admin, staff, people, works here > member, user, collaborator
binary, bundle, executable, installer, coverage > artifact, asset
production, prod, staging, preview, live, qa > environment, deployment
publish, tagged, shipped > release, tag
unit test, test suite, junit, spec > test, report
runner, agent, executor
compile, build, bundle
formatter, style, warning > lint, diagnostic
breakpoint, step, stack trace, debugger > debug
usage, caller, defined, declared, symbol > reference, definition, search code
outdated, upgrade, bump > dependency, update, version
notify when, callback, listener, integration > webhook, subscribe
emails, spam, noise, pings > notification, subscription
react, vue, angular, svelte, nextjs, django, flask, rails, express, tailwind, prisma, pandas, numpy, pytorch, spring, laravel > library, documentation
api reference, syntax, signature, getting started, best practice > documentation, docs
spec, specification, rfc, proposal, design doc, runbook, minutes, memo > document, page, doc
subfolder, subdirectory, desktop, downloads, home directory, workspace, root > directory, path
lines, first lines, last lines > read, file, text
skeleton, outline, organized, organised > tree, structure
logo, icon, screenshot, drawing, diagram, scan > image
sound, mp3, wav, mp4 > audio, media
surf, browsing, homepage, landing page, web app, frontend, localhost > browser, navigate
return, page before, previous, forward, refresh, reload > navigate, back
submit, toggle, tick, check box, radio, double click, right click, expand, collapse > click
username, password, credentials, signup, sign up, login, log in, sign in, checkout form > fill, type, form
box, bar, textarea, keystrokes > type, input
choose, pick, combo, picker > select option
spinner, loading, loaded, goes away, visible > wait
on screen, visible, page says, page text, headings, what the page > snapshot, text
screen, screen size, small screen, tablet, breakpoint, fullscreen, maximize > resize, viewport
dark mode, light mode, throttle, offline, user agent, pretend, simulate, fake, mock, spoof > emulate, set
javascript error, js error, page error, warning, console log > console
ajax, fetch call, endpoint, status code, header, payload > network, request
cookie, session, local storage
a11y, accessibility, wcag, seo > audit, accessibility
article, blog, url, link, webpage > fetch, extract, scrape, url
whole site, all pages, sitemap, spider > crawl, map
rotate, landscape, portrait > orientation
apk, ipa > app, install
leak, heap, ram > memory, heap
lag, sluggish, bottleneck, load time, optimize > performance, trace
insert, rows, entries > record, row
join, where clause, aggregate, group by > sql, query
index, indexes, indices
slow query, query plan, execution plan > explain
rollback, redeploy, restart > rollout, deploy
copies, replica, autoscale, scale up, scale down > scale
manifest, yaml > apply
ssh, inside container, shell > exec, command
tunnel, expose, port > forward, port
drain, cordon, maintenance > node, downtime
chart, helm
ec2, droplet, compute > instance
region, zone, datacenter
certificate, cert, ssl, tls
firewall, security group, acl, policy, rule
iam, rbac > role, policy, permission
queue, topic, stream, kafka, pubsub
quota, limit, rate limit
down, broken, on fire, degraded, page, paged, on call, oncall > incident, alert, status
firing, triggered, threshold > alert, monitor
crash, crashing, exception, stack trace, went wrong, why, failing, failed > log, error
traffic, visitors, pageviews, conversion, retention, funnel, kpi > analytics, metric, report
process, pid, daemon, service
clipboard, copy paste, paste
am i, am i using, which account > me, self, whoami, current user
has access, who can > member, collaborator, permission
secret, api key, setting > variable
piece of code, code sample > snippet, gist
embedding, vector, chunk, passage > record, index, vector
markdown, page text, main content, readable > scrape, extract, content
cluster, profile, environment > context
scene, level, stage
sprite, texture, asset, image
game > project, scene
volume, mount, disk
image, container, registry
job, queue, worker, background task
stuck, dead letter, failed, stalled
endpoint, route, request, api
mock, stub, fake
`;
