/** The language of the web, places, media and the home. Model-written. */
export const EVERYDAY = `
scene, level, stage
sprite, texture, asset, image
game > project, scene
component, layer, frame, node
mesh, model, object, 3d
material, shader, texture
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
google it, look online, on the web, fact check, who is, who was, current events > web search
tldr, gist of, key points > summarize, extract
price drop, in stock, page changes > monitor
address, street address > geocode
rating, stars, review, menu, open now > place details
atm, bar, park, museum, supermarket, hospital, parking, gym, station > place, poi, nearby
miles, kilometers, km, far > distance
reachable, within minutes, radius > isochrone, nearby
utc, gmt, local time, what time > timezone, current time
sunrise, sunset, uv, degrees > weather
unsubscribe, newsletter, signature, auto reply > email
dim, brighten, brightness
skip, next track, shuffle, now playing > playback, track
flashcard, card, deck, quiz
course, class, lesson, assignment, homework, grade
`;
