/** The language of office work and daily life. Model-written; relations.ts has the format. */
export const EVERYDAY = `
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
contact, customer, client, lead, person
company, account, business, organization
deal, opportunity, sale
contact, company, deal, lead > crm, object, record
ticket, case, support request
campaign, newsletter, marketing
payment, charge, transaction, pay
invoice, bill, billing, receipt
refund, money back, reimburse
subscription, plan, recurring
price, cost, pricing, how much, fee, spend, expense
balance, funds, money
coupon, discount, promo
product, item, sku, inventory, stock
order, purchase, buy, cart
shipment, shipping, delivery, tracking
stock, ticker, quote, share price
currency, exchange rate, forex
web, internet, online, google
news, headline, article
paper, publication, research, study
weather, forecast, temperature, rain
location, place, address, where
coordinates, latitude, longitude, geocode, lat, gps
directions, route, navigate, itinerary, how to get
drive, walk, cycle, commute, travel time, how far, eta > directions, distance, route
near, nearby, around, closest, nearest
restaurant, cafe, coffee, shop, hotel, store, gas station > place, poi, category
trip, travel, flight, hotel, booking, reservation
song, track, music, audio
video, clip, movie, recording
transcript, caption, subtitle, transcribe
speech, voice, speak, read aloud, tts
language, translate, locale
tweet, post, status
survey, form, questionnaire, poll
prefers, likes, preference, favorite, birthday, allergic, met, learn, teach, keep track, for later, next time > memory, observation, entity
memorized, remembered, everything you know > graph, memory, knowledge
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
prospect, buyer, subscriber, vendor, supplier > contact, customer
pipeline, quote, revenue, won, lost > deal, opportunity
helpdesk, support, complaint, inquiry > ticket, conversation
audience, mailing list, segment, subscriber
ad, ads, advert, advertising, campaign
charge, owe, owed, overdue, unpaid, paid > invoice, payment
checkout, payment link, card > payment
chargeback, dispute
payout, transfer, withdrawal, deposit
budget, spending, expenses, income > transaction, budget
ledger, accounting, bookkeeping, journal
salary, payroll, wage
hire, candidate, applicant, recruit, resume, cv
crypto, bitcoin, ethereum, coin, token, wallet
market, shares, equity, portfolio, trade > stock
google, bing, look up online, search engine, latest news > web search
in depth, deep dive, thorough, comprehensive, investigate, literature > research
wikipedia, encyclopedia > article, wiki
arxiv, pubmed, journal, citation, scholar > paper
sunny, snow, wind, umbrella, hot, cold, humid, storm > weather, forecast
street, city, zip code, postcode, town, country > address, location
map, maps, atlas
on foot, by car, by bike, transit, bus, train, traffic > directions, route, travel
altitude, elevation, height
airline, airport, fly, plane > flight
stay, room, accommodation, lodging, rental > hotel, listing
playlist, album, artist, listen, podcast > music, track, play
volume, louder, quieter
youtube, stream, footage > video
illustration, artwork, painting, drawing, thumbnail > image, generate
crop, rotate, shrink, enlarge > resize, image
ocr, handwriting, scanned > extract text, image
light, lamp, bulb, thermostat, heating, switch, sensor > device, entity, light
recipe, meal, ingredient, food, cook
workout, exercise, run, fitness > activity
follower, feed, timeline, retweet, hashtag > post, tweet
blog, article, post
tricky, hard problem, complex, carefully, ponder, deliberate, analyze, hypothesis, decide, trade off > think, reason, problem
know about, we know, you know > memory, knowledge, search
academic, scientific, scholarly, study, publication, citation, cite > paper, research
spend, spent, expense, purchase, bought, paid, cash, payment, income > transaction
bank, checking, savings, credit card > account
sender, correspondent, contact
scan, receipt, letter, invoice, statement, contract, paperwork > document
missed, miss, new for me, updates > notification, activity
drive from, drive to, walk to, get from, get to, way to, way from > directions, route
smaller, pieces, steps, parts > subtask
`;
