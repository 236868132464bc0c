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
shelve, set aside > stash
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
`;
