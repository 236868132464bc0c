// Both lists are model-written. They only tip the balance for keys that look like plain words.

const wordSet = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Words that programs use in the names of fields. Plurals and `-ed` forms count too. */
export const FIELD_WORDS = wordSet(`
  access account action active activity actor actual add additional address admin after age agent
  alert alias all allow alt altitude amount annotation answer api app approve archive area arg
  argument array article asset assignee at attachment attempt attribute audio auth author available
  avatar average avg background balance base batch before begin billing block blue body bold book
  boolean bottom bound branch bucket budget build by byte cache calendar call can cancel capacity
  caption card category cc center change channel char check child children choice city class client
  close cluster code col collection color column command comment commit company complete component
  condition confidence config connection contact container content context coordinate cost count
  country cpu create currency current cursor custom customer data database date day db deadline
  default delete delta depth description destination detail device diff dir direction directory
  disable discount disk display distance doc document domain done down draft due duration echo edge
  edit element email emoji empty enable encoding end endpoint engine entity entry env environment
  error estimate etag event exist exit expect expire extension external extra fail failure feature
  fee field file filename filter finish first flag folder follower font for forecast fork format
  found free from full function geometry global goal grade graph green greeting group handle has
  hash head header health height hidden high history hit home host hostname hour href html humidity
  icon id identifier image in inactive index info inner input insert instance interval invoice ip is
  issue item job json key keyword kind label lang language large last lat latency latest latitude
  layer left length level license like limit line link list lng load local locale location lock log
  login lon longitude low main major manager match max maximum mean median medium member memory
  merge message meta metadata method metric milestone mime min minimum minor minute missing mode
  model modified module month more ms msg name namespace net network new next no node note
  notification num number object observation of offset ok old on open operation option order org
  organization origin original os other out outer output owner package page pagination param
  parameter parent part pass password patch path payload payment pending people per percent period
  permission person phase phone photo pid pipeline place plan platform player point policy port
  position post prefix pressure prev preview previous price primary priority private process product
  profile progress project prompt property protocol provider public publish qty quantity query
  question queue quota radius range rank rate rating ratio raw reaction read ready reason receive
  recipient record red ref reference region relation release remaining remote remove reply repo
  report repository request require resource response result retry review reviewer right role root
  route row rule run runtime sample scale schedule schema scope score search second secret section
  select self sender sent sequence server service session setting severity sha share shipping short
  size skip sku slug small snippet sort source span spec speed stack stage star start stat state
  status stderr stdout step stock stop storage store stream street string style subject subtotal
  success suffix sum summary symbol system tab table tag target task tax team temp temperature
  template term test text theme thread threshold thumbnail ticket time timeout timestamp timezone
  title to todo token tool top topic total trace transaction tree ts type uid unit unread up update
  uptime uri url usage use user username uuid valid value variable variant vendor verified version
  video view visibility visible volume warning weather web website week weight width wind window
  word workflow workspace write year zip zone`);

/** Common given names that are not also ordinary words. */
export const GIVEN_NAMES = wordSet(`
  aaron adam ahmed aisha alan alex alexander ali alice amanda amir amy ana andrea andrew angela ann
  anna anne anthony antonio arjun barbara ben benjamin bob brian carl carlos carol catherine charles
  charlie charlotte chen chloe chris christopher claire dan dana daniel dave david deborah diana
  diego dmitri donald edward elena elizabeth ella emily emma eric erin ethan eva eve fatima
  francesco gary george giulia greg hannah hans harry hassan heidi helen henry hiroshi ian igor
  isabella ivan jacob james jane jason jean jeff jennifer jessica jim joe john jonathan jorge jose
  joseph josh joshua juan judy julia julie justin karen kate katie kevin kim laura lee leo liam
  linda lisa lucas lucy luis luke mallory margaret maria marie mario martin mary matt matthew mei
  melissa mia michael michelle mike mohammed muhammad nancy natalia nathan nicole nina noah olga
  oliver olivia omar oscar pablo patricia patrick paul pedro peggy peter pierre priya rachel rahul
  raj rebecca richard robert ryan sam samuel sandra sara sarah scott sergei simon sofia sophia
  sophie stephen steve steven susan thomas tim tom tony trent victor victoria walter wei william
  yuki yusuf zoe`);
