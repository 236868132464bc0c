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
`;
