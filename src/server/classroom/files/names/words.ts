import { anyOf, normalizeHeading } from '../text.ts'

// The words that tell the parts of a class list apart. They are matched against `normalizeHeading` of a cell.

const HEADINGS = {
  first:
    anyOf(`(first|given|christian|fore) ?names?( s)?, first, prénoms?, vorname, voornaam, imię, förnamn, fornavn,
    etunimi, primer nombre, 名, الاسم الأول`),
  last: anyOf(`(last|family|second|sur) ?names?, last, nom de famille, apellidos?( 1| paterno)?, (primer|1 er) apellido,
    (nach|familien)name, cognome, sobrenome,
    apelido, achternaam, nazwisko, příjmení, efternamn, etternavn, efternavn, sukunimi, soyadı?, фамилия, 姓, اسم العائلة`),
  secondLast: anyOf('apellido (2|materno), (segundo|2( o)?) apellido'),
  /** Beside a first name this is the last name, and beside a last name it is the first. */
  bare: anyOf(
    'names?( s)?, noms?, nombres?, nome, naam, namn, navn, nimi, nama, jméno, adı?, имя, όνομα, الاسم, שם, 이름',
  ),
  whole:
    anyOf(`(full ?|display |english |pupil|student)names?( s)?, name of (pupil|student|child), nom complet, nombre completo,
    (last|sur|family|first|fore) ?(name)?( and)? (first|fore|given|last|sur) ?(name)?, nom (et )?prénom, nombre y apellidos?,
    apellidos? (y )?nombres?, nome completo, imię i nazwisko, nama (lengkap|siswa|murid|peserta didik), họ (và )?tên,
    nombre del? (la )?(alumn[oa]|estudiante), nom de l élève, adı soyadı, фио, 姓名, 学生姓名, 氏名, 名前, 성명, 名字, 學生姓名,
    اسم (الطالب|التلميذ)ة?, الاسم (الكامل|الثلاثي|الرباعي)`),
  person: anyOf(
    '(pupil|student|learner)s?, child(ren)?, members, élèves?, alumn[oa]s?, estudiantes?, schüler, leerling, 学生, الطالب',
  ),
  user: anyOf('(github |login |account )?user ?names?, user, login, nickname'),
  class:
    anyOf(`(class|section|form|tutor(?= ?group)|reg|registration|teaching(?= ?group)|home ?room|group)( ?group)?( ?(name|code|id))?,
    period, classe, kelas, sección, 班級, الشعبة,
    klasse, klas, klasa, clase, grupo, turma, класс, 班级, الصف, الفصل`),
  /** This is the class if no other column is. */
  course: anyOf('curso'),
  role: anyOf('(user |account |member |base )?(role|type)s?, org unit( path)?, position, rol, rolle'),
}

export type Heading = keyof typeof HEADINGS

const PREFIX = /^(pupil|student|child|learner)s? (s )?(?=.*name)|^(legal|preferred) /

/** A note in brackets, as in "First Name [Required]", is no part of a heading. */
export function readHeading(cell: string): Heading | undefined {
  const words = normalizeHeading(cell.replace(/(?<=\S)\s*[[(].*/, '')).replace(PREFIX, '')
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words))
}

const PUPIL = /^(student|pupil|learner|attendee|eleve|alumn[oa]|estudiante|schuler)s?( enrol+ment)?$/
const STAFF =
  anyOf(`(non )?(editing ?|class |head ?|co |supply |student )?teachers?( enrol+ment)?, staff, faculty, instructors?,
  tutors?, ta, (teaching )?assistants?, aides?, (site |school |district )?admin(istrator)?s?, principal, manager, owner, proctor,
  observer, organi[sz]er, designer, guardians?, parents?, relative, enseignante?s?, professeure?s?, profesora?, docente, lehrer(in)?, 教师, 老师, معلمة?`)

/** A role may be one step of a path, as in "/Staff/Science", or one of a list. */
const hasRole = (cell: string, role: RegExp): boolean =>
  cell.split(/[/,;]/, 20).some((part) => role.test(normalizeHeading(part)))

export const isPupilRole = (cell: string): boolean => hasRole(cell, PUPIL)
export const isStaffRole = (cell: string): boolean => hasRole(cell, STAFF) && !isPupilRole(cell)

/** "Mrs Brook", "Teacher: Hal Brook" and "Hal Brook (teacher)". */
export function isStaffName(name: string): boolean {
  const role = /^([^:]+):|\(([^)]+)\)$| [-–] (.+)$/.exec(name)?.slice(1).join('') ?? ''
  return /^(Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Mme|Sra?)\.? \p{L}/u.test(name) || isStaffRole(role)
}

const CLASS_TITLE =
  /^(class|year|grade|form|period|group|section|room) (\d|[a-z]$)|^\d{1,2} [a-z]{1,2}$|\bset \d$/
const TOTAL =
  anyOf(`(grand |class |overall |sub ?)?total(s|es)?( .*)?, (number|no) of (pupils|students)( .*)?, head ?count,
  (ins)?gesamt, totale, totaal, jumlah( .*)?, итого, всего, (合计|总计|小计|共计|合計|總計|总人数)( .*)?, 합계,
  (ال)?(مجموع|إجمالي)( .*)?`)

export const isTotal = (text: string): boolean => TOTAL.test(normalizeHeading(text))

const NOT_NAMES = anyOf(`(.* )?(score|grade|mark|result|total|comment|note|remark|status)s?,
  (.* )?(address|city|town|country|school|house|team|subject|language|nationality|ethnicity|religion|department),
  (.* )?(contact|mother|father|carer|advis[eo]r|counsell?or)s?( s)?( \\d)?( name)?, next of kin,
  preferred( first| last)? ?(sur|fore)?name, known as, (favou?rite|medical|dietary) .*, allerg(y|ies), hobb(y|ies),
  (.* )?teams? (?!member|player|pupil|student).*`)

/** Whether a heading says that its column holds something other than names, however much its cells look like them. */
export const headsOtherData = (heading: string): boolean =>
  NOT_NAMES.test(normalizeHeading(heading.replace(/(?<=\S) ?[[(].*/, '')))

const LABEL = anyOf(`e ?mail( address)?, points possible, (max(imum)?|possible) (points|score|marks?),
  (class |overall )?(average|mean|median), due date, out of, test student, student test, boys, girls, page \\d.*,
  (.* )?(class ?list|roster)( .*)?, (class )?register, .* (term|semester)( \\d.*)?, \\d+ (pupil|student)s, (printed|generated|exported) .*`)

const TITLE_WORD =
  anyOf(`club, team, class(es)?, group, set, list, names, pupils, students, school, academy, college,
  society, choir, band, orchestra, squad, trip, lesson, course, homeroom, attendance, register, year, grade, reception,
  juniors, seniors, infants, primary, secondary, elementary, nursery, preschool, prep, grammar, institute, university,
  kindergarten, maths?, mathematics, algebra, science, biology, chemistry, physics, history, geography, computing,
  ict, music, drama, reading, safety, (mon|tues|wednes|thurs|fri)day, morning, afternoon,
  clase, grupo, lista(do)?, equipo, colegio, escuela, curso, taller, alumn[oa]s, classe, liste, klasse, schule, école,
  قائمة, مدرسة, (ال)?صف, (ال)?فصل, نادي, أسماء, .*(名单|年级|小学|中学|学校|社团|小组|班)`)

const TEAM_NAME = /^the |^(red|blue|green|yellow|orange|purple|pink|silver|gold(en)?) \p{L}+s$/u

/** Classes and teams are often named after these, in the plural. Those that are common surnames are left out. */
const MASCOTS =
  anyOf(`owls, kestrels, falcons, eagles, kingfishers, woodpeckers, puffins, penguins, herons, swallows, ducklings, parrots,
  otters, badgers, hedgehogs, squirrels, rabbits, foxes, wolves, lions, tigers, leopards, panthers, jaguars, cheetahs, pandas,
  koalas, bears, cubs, monkeys, elephants, giraffes, zebras, dolphins, whales, sharks, turtles, frogs, bees, ladybirds,
  caterpillars, butterflies, dragonflies, dragons, unicorns, acorns, saplings, sunflowers, stars, rockets, comets, explorers`)

/** Whether text has words that are common in titles and rare in names, as "Chess Club" and "Tawny Owls" have. */
export function hasTitleWord(text: string): boolean {
  const words = normalizeHeading(text)
  return TEAM_NAME.test(words) || words.split(' ').some((word) => TITLE_WORD.test(word) || MASCOTS.test(word))
}

export const isClassTitle = (text: string): boolean =>
  CLASS_TITLE.test(normalizeHeading(text)) || /^class\s*:/i.test(text)

/** Whether a heading names a group, with its pupils listed below. */
export const isGroupTitle = (text: string): boolean => isClassTitle(text) || /^(boys|girls)$/i.test(text)

/** Whether a cell among the names is a title or a summary. */
export const isLabel = (text: string): boolean =>
  LABEL.test(normalizeHeading(text)) || isTotal(text) || isClassTitle(text)

/** Values that other columns hold, and that could pass for a name. */
export const isAttribute = (cell: string): boolean =>
  /^(\p{Lu}|[mfyn]|male|female|boy|girl|yes|no|true|false|(in)?active|present|absent|none|unknown|excused|\(.*\)|\[.*\])$/u.test(
    cell.length > 1 ? cell.toLowerCase() : cell,
  ) ||
  isPupilRole(cell) ||
  isStaffRole(cell)
