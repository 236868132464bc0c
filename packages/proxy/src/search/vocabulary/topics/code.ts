/** The language of code, its hosting and its builds. Model-written. */
export const CODE = `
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
maintainer, owner, admin, staff, people > member, user, collaborator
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
piece of code, code sample > snippet, gist
endpoint, route, request, api
mock, stub, fake
repo, repository > group project
project > repository
my repos, my repositories, stars > search repository, list project
base branch, main branch, default branch, primary branch
what changed, recent changes, changed recently, pushed, landed > commit, diff
folder, directory, files, layout > tree
release, version, ship, publish > deploy
ship, ship it, integrate > merge
praise, annotate, authorship, who added, who made > blame
pastebin, paste, scratch, one off > gist, snippet
sast, codeql, static analysis, finding > code scanning, vulnerability
supply chain, outdated package, vulnerable dependency > dependabot, dependency alert
ghsa, exploit, affected, zero day > advisory
checks, passing, passed, green, red, failing > status, check run, pipeline
build, ci > pipeline job
token, password, secret, credential, api key, config value > variable
manual, manually, gate > play
bot, assistant, ai, agent, automated, copilot
developer, engineer, dev, author, username, handle > user
forum, q a, community, announcement > discussion
attention, waiting on me, pinged, tagged me > notification, todo
card, kanban, board > project item, issue
support, supported, deprecated, parameters, options, migrate, upgrade guide, idiomatic, recommended way > documentation
npm, pip, pypi, cargo, gem, maven, nuget > package, library
python, typescript, rust, golang, java, ruby, kotlin, swift, php > language, code
nuxt, remix, astro, vite, webpack, jest, vitest, pytest, fastapi, tensorflow, langchain, zod, lodash, redux, jquery, drizzle, mongoose, axios > library, documentation
i18n, l10n, translation, localization
a b test, experiment, variant, rollout
prompt, completion, inference, chat
fine tune, train, training
notebook, jupyter, ipynb, cell
`;
