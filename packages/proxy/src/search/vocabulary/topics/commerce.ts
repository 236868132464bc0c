/** The language of customers and money. Model-written. */
export const COMMERCE = `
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
spend, spent, expense, purchase, bought, paid, cash, payment, income > transaction
bank, checking, savings, credit card > account
sender, correspondent, contact
subscription, bills, membership, standing order > recurring
cap, allowance, overspend, afford, save up > budget
bank, card > plaid, account
net worth, assets, debt, savings, holdings > balance
`;
