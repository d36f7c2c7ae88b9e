/**
 * The English that people and APIs use for the same thing, a group to a line. A word may be in several groups,
 * and `_` joins a phrase, which only a query can hold. Nothing here is particular to one API.
 */

/** Other spellings of one word. */
export const SPELLINGS = `
repository repo
organization organisation org
document doc
message msg
email mail e_mail
database db
directory dir
configuration config
information info
application app
environment env
variable var
parameter param
reference ref
statistics stats
identifier id
administrator admin
authentication auth
promotion promo
image img
specification spec
kubernetes k8s
pull pr
catalog catalog
color colour
favorite favourite
license licence
fulfillment fulfilment
analyze analyse
authorize authorise
summarize summarise`;

export const ACTIONS = `
create add new make insert set_up
create start open begin
create compose write draft generate
create register sign_up
add append attach put include
get retrieve fetch read show view see display details look_up pull_up
list show browse all enumerate
list history recent
search find look_for look_up query locate lookup
search list find filter
update edit change modify patch set alter adjust amend correct
update rename
update upgrade downgrade
update reschedule postpone
write update set put overwrite replace
delete remove erase destroy drop discard trash purge get_rid throw_away
clear empty wipe reset
remove revoke take_away
restore recover undelete untrash undo bring_back
cancel stop end abort terminate kill call_off
cancel void
close archive resolve finish complete
disable deactivate turn_off pause suspend
enable activate turn_on resume
copy duplicate clone
move transfer relocate
send post submit deliver
reply answer respond
run execute trigger launch dispatch invoke start kick_off
retry rerun redo again
upload import save store
download export fetch
scrape crawl fetch extract
convert export transform
check verify validate test
calculate compute estimate preview
compare diff difference
merge combine join
sort order rank
approve accept confirm
reject decline deny refuse dismiss
subscribe follow watch
increase raise adjust
decrease reduce lower adjust
schedule book reserve
buy purchase order shop
recommend suggest advice
summarize summary overview digest`;

const THINGS = `
user person people member account profile
customer client buyer shopper
collaborator member teammate contributor
attendee guest participant invitee
team group
company organization business
permission access share role privilege
email message inbox mailbox
thread conversation discussion
comment note remark
notification alert
channel room chat
event meeting appointment
calendar agenda schedule diary
availability free busy
task todo ticket issue
issue bug ticket defect
label tag category
folder directory
file document attachment
spreadsheet workbook excel xlsx
presentation slides deck powerpoint pptx
docx word
chart graph plot diagram visualization
sheet worksheet tab
record row entry item
form survey questionnaire poll quiz
response answer submission result
image picture photo
video clip movie film
song track music
revision version history
branch ref
settings configuration preferences options
link url
website site webpage
invoice bill
payment charge transaction pay
refund reimburse money_back
dispute chargeback
payout withdraw
balance funds
price cost rate fee
coupon discount voucher promotion deal
subscription plan membership recurring
product item goods merchandise
shop store
inventory stock
shipment fulfillment delivery ship parcel
location place warehouse
quota limit usage
workflow pipeline ci build
secret credential password token
vulnerability advisory security
statistics metrics analytics
error failure exception
job career vacancy
trip travel journey vacation
house home property apartment
car vehicle
paper article publication
stock ticker equity
weather forecast`;

/** Words of much the same meaning. */
export const SYNONYMS = ACTIONS + THINGS;
