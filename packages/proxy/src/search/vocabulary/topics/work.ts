/** The language of notes, messages, calendars, tasks and documents. Model-written. */
export const WORK = `
remember, memorize, recall, memory, keep in mind
remember, memorize, note that, keep in mind, jot down, learned > store, add, create, observation, entity
recall, know about, know, remembered, stored > search, memory, knowledge
forget > memory, entity, observation
fact, observation, note, knowledge
entity, node, concept
works at, works for, belongs to, depends on, related, connection > relation, link
message, msg, chat, dm, post
channel, room, conversation, chat
thread, replies, conversation, discussion
said, talking, discussed, catch up, chatter > message, history
reaction, react, emoji, thumbs up, thumbsup, like, upvote
email, e mail, mail
email, mail, inbox, unread > message, email
inbox, unread, mentions > notification
notification, alert, reminder
recipient, cc, bcc, forward > email, send
compose, write > draft
spam, junk, rule > filter
folder > label
calendar, agenda, schedule
meeting, event, appointment
call, lunch, standup, invite, invitation, today, tomorrow, next week > event, calendar
schedule, book, arrange > create event
free, busy, availability, available, slot, freebusy
rsvp, accept, decline, attend > respond
attendee, guest, participant, invitee
time, date, clock, timezone, time zone
deadline, due, due date, overdue
task, todo, to do, action item, chore
subtask, sub task, child, sub issue
blocked, blocker, blocking, depends, dependency
assign, assignee, owner, responsible
assigned to me, my plate, my work, working on > my, assigned, task
board, kanban, project
column, section, lane, stage
epic, initiative, objective, goal, roadmap
time spent, hours, timesheet, worklog, time tracking, estimate
doc, document, page, note, article
paragraph, heading, bullet, section, checklist > block, text, content
bold, italic, font, underline, color, colour > format, style
spreadsheet, sheet, excel, workbook, csv
cell, range, row
slide, presentation, deck, powerpoint
template, boilerplate
drive, cloud storage
chart, graph, plot, diagram, visualization, visualize
trend, over time, time series > line, area
share, proportion, percentage, breakdown > pie
distribution, frequency > histogram
correlation > scatter
flowchart, flow, process
dashboard, report
survey, form, questionnaire, poll
prefers, likes, preference, favorite, birthday, allergic, met, learn, teach, keep track, for later, next time > memory, observation, entity
memorized, remembered > graph, memory, knowledge
reports to, manager, married, friend, partner, together, relationship, depends > relation
tell, announce, announcement, let know, notify, inform, send > message, channel
colleague, teammate, coworker, bio, job title, phone number, timezone, avatar > profile, user
backlog, missed, scrollback, earlier, recent messages > history, message
celebrate, heart, smiley, checkmark, clap > reaction, emoji
sms, text message, whatsapp, telegram > message
phone call, dial, ring > call
gmail, outlook, imap, mailbox, sender, subject > email
out of office, vacation, pto, leave, time off, holiday
one on one, sync, interview, catchup, dinner, party, conference, webinar, session > meeting, event
monday, tuesday, wednesday, thursday, friday, saturday, sunday, tonight, morning, afternoon, weekend > date, event, calendar
postpone, push back, bring forward, move meeting > reschedule, update event
remind, reminder, alarm, nudge
urgent, important, priority, severity
progress, on track, at risk, status update > status
card, ticket, item > task
take, will take, effort, story points, how long > estimate, duration
spent, worked, hours, minutes > time, spent
notebook, journal, diary, vault, obsidian > note, page
draft, essay, letter, memo, report, write up, proposal > document, doc
formula, pivot, tab, worksheet > sheet, cell
table, tracker > database, sheet
pdf, docx, word document > document, file
signature, sign, esign, contract, agreement > envelope, signature, document
shared, collaborator, editor, viewer > permission, share
monthly, by month, by year, growth, revenue > chart, line
slice, slices, donut > pie
drop off, conversion, stages > funnel
overlap, intersection > venn
org chart, hierarchy > organization, tree
tricky, hard problem, complex, carefully, ponder, deliberate, analyze, hypothesis, decide, trade off > think, reason, problem
know about, we know, you know > memory, knowledge, search
academic, scientific, scholarly, study, publication, citation, cite > paper, research
scan, receipt, letter, invoice, statement, contract, paperwork > document
missed, miss, updates > notification, activity
drive from, drive to, walk to, get from, get to, way to, way from > directions, route
smaller, pieces, steps, parts > subtask
not forget, don t forget, for future, future reference, from now on, bear in mind, take note > add observation, create entity, memory
talked about, discussed before, told you, mentioned before, know about, my favorite, about me, remind me what, remind me who > search memory, read memory, knowledge
remember, memorize > add memory, create memory
recall > search memory, read memory
likes, dislikes, loves, hates, lives, live in, born, hobby, wife, husband, spouse, sister, brother, mother, father, family, pet > memory, observation
email address, contact details, contact info, full name, role, department > profile, user, contact
slack, discord, teams, telegram, mattermost > message, channel
tell team, tell everyone, let know, status update, fyi, psa, shout out > post message, send message
posted, wrote, saying, conversation, unread, transcript > history, message
pin, pinned, bookmark, saved
away, presence, do not disturb, dnd > status
prd, meeting notes, wiki, handbook, onboarding, agenda, checklist > page, document
confluence, notion, onenote, evernote > page, note
jira, linear, trello, clickup, youtrack, redmine > issue, task
transition, in review, in progress, to done > status, state, update
okr, okrs, key result, target > objective, goal
call, meeting, visit, touchpoint, outreach > engagement, activity
salesforce, hubspot, pipedrive, crm
conflict, clash, double booked, overlap, open slot > freebusy, availability
cell, cells, formula > sheet, values
highlight, shade, color code > format, conditional
compare, ranking, by category, side by side > bar chart, column chart
share of, percent, split, makeup, composition > pie chart
outlier, quartile, spread > boxplot, distribution
brainstorm, ideas, concept map > mind map
pitch, keynote, ppt, pptx > slide, presentation
xls, xlsx > spreadsheet
`;
