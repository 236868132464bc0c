/** The language of browsers and phones. Model-written. */
export const BROWSER = `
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
surf, browsing, homepage, landing page, web app, frontend, localhost > browser, navigate
return, page before, previous, forward, refresh, reload > navigate, back
submit, toggle, tick, check box, radio, double click, right click, expand, collapse > click
username, password, credentials, signup, sign up, login, log in, sign in > fill, type, form
box, bar, textarea, keystrokes > type, input
choose, pick, combo, picker > select option
spinner, loading, loaded, goes away, visible > wait
on screen, visible, page says, page text, headings > snapshot, text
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
markdown, page text, main content, readable > scrape, extract, content
card, slider, handle, rearrange, reorder > drag
page, web page > browser
banner, overlay, cookie banner, toast, hamburger, toolbar, sidebar, navbar, tab > click, element
scroll, page down, page up, tab key, ctrl, cmd, space bar, keypress > press key
links, buttons, elements, headings, selector, locator, xpath, css, visible text > snapshot, element, evaluate
page say, page show, page contain, read page, inspect page > snapshot
scrape, dom, innertext, queryselector, localstorage, inject > evaluate, script
search bar, search field, text area, address bar > type, fill
sign in, log in, register, checkout, survey > form
screen grab, screen capture, screencap, print screen, visual > screenshot
error, exception, warning, uncaught, stack trace > console, log
response, response body, status code, rest, graphql, websocket, har > network request
playwright, puppeteer, selenium, chrome, chromium, firefox, safari, headless > browser
tab, window > page
home screen, back button, volume button > press button
sideways, upright > orientation
pinch, gesture, long press, flick > swipe, tap
`;
