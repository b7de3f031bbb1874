# A model-made translation. The sections follow en.ftl.

## Title and common words

game-name = Mahjong Connect
list-comma = {", "}
tagline = Une fichas iguales: máximo dos giros.
play = Jugar
learn = Aprende a jugar
continue = Continuar
campaign = Campaña
free-play = Libre
daily = Diario
arcade = Arcade
my-levels = Mis niveles
records = Récords
collection = Colección
more = Más
share = Enviar
relaxed = Relax
pace-question = ¿Cómo prefieres jugar?
pace-timed = Con reloj
pace-timed-detail = Gana a la mecha
pace-relaxed-detail = Sin reloj ni prisa
settings = Ajustes
help = Ayuda
quit = Cerrar
back = Volver
next = Seguir
cancel = Cancelar
yes = Sí
on = Sí
off = No
step-back = { $setting }: anterior
step-on = { $setting }: siguiente
are-you-sure = ¿Lo confirmas?

## Choosing a board

presets = Básicos
custom-board = A tu medida
any-size = Tamaño
smaller = Menor
larger = Mayor
play-size = Jugar { $size }
race-board = Elige tablero
custom-odd = Las fichas van en parejas: usa un número par de filas o de columnas.
untimed = Sin reloj
time-limit = Límite { $time }
time-to-start = { $time } al inicio
star-one = Despeja el tablero
star-two = Despéjalo en { $par } o menos
star-three = Despéjalo en { $par } o menos, sin ayuda
star-goal = Cumple el objetivo
star-goal-two = Cúmplelo en { $par } o menos
star-goal-three = Cúmplelo en { $par } o menos, sin ayuda
star-relaxed-two = Usa { $uses } ayudas o menos
star-relaxed-three = No uses ayuda
what-help-is = Ayuda es una pista, mezclar o deshacer.
star-moves-two = { $moves ->
        [one] Cúmplelo en 1 jugada
       *[other] Cúmplelo en { $moves } jugadas o menos
    }
star-moves-three = { $moves ->
        [one] Cúmplelo en 1 jugada, sin pistas
       *[other] Cúmplelo en { $moves } jugadas o menos, sin pistas
    }
daily-counts = Este intento cuenta.
daily-is-practice = Esto es solo práctica.
daily-for-piece = Si ganas, te llevas la pieza de este día.
piece-won = Ganas una pieza del cuadro del mes.
practise = Practicar
daily-not-yet = Ese enlace es del tablero diario del { $date }, y ese día aún no ha llegado.
daily-explained = Hoy todo el mundo juega el mismo tablero. Solo cuenta tu primer intento.
daily-abandoned = El primer intento de hoy quedó sin terminar.
daily-won = Despejado en { $time } sin ayuda: { $score } puntos
daily-won-assisted = Despejado en { $time } con ayuda: { $score } puntos
daily-out-of-time = Tiempo agotado: { $score } puntos
streak = Racha diaria: { $days ->
        [one] 1 día
       *[other] { $days } días
    }

## During a round

time = Tiempo
score = Puntos
best = Mejor
pairs-left = Parejas
pairs = Parejas
lives = Vidas
combo = Combo
ghost-ahead = { $pairs } arriba
ghost-behind = { $pairs } abajo
ghost-level = Empate
ghost-faster = { $seconds } s menos
ghost-slower = { $seconds } s más
pause = Pausa
hint = Pista
reshuffle = Mezclar
undo = Deshacer
redo = Rehacer
rewind = Rebobinar
restart = Reiniciar
new-game = Jugar otra
skip = Saltar
paused = En pausa
resume = Reanudar
menu = Menú
leave = Salir
editor = Editor
play-on = Seguir
confirm-restart = ¿Abandonar esta partida y reiniciar el mismo tablero?
confirm-new-game = ¿Abandonar esta partida y empezar otra?
confirm-new-run = ¿Abandonar esta serie y empezar otra?
confirm-daily = Solo cuenta tu primer intento en el tablero de hoy. ¿Abandonarlo?
confirm-quit = ¿Cerrar el juego? Esta partida se guarda para la próxima vez.
refused-turns = Esa línea necesitaría más de dos giros.
refused-walled-in = No puede salir ninguna línea: esa ficha está encerrada.
thinking = Pensando…
hint-safe = Esta jugada es segura: aún se podrá ganar.
hint-unsure = Esta pareja se puede unir, pero quizá no sea segura, así que la pista es gratis.
rewound = Desde aquí se puede ganar.
rewound-spoiler = Desde aquí se puede ganar. Unir la pareja marcada dejó el tablero sin solución.
no-hints-left = No quedan pistas.
no-reshuffles-left = No quedan mezclas.
puzzle-not-reshuffled = Los puzles nunca se mezclan.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
no-time-to-undo = No queda tiempo suficiente para deshacer eso.
zoom-tip = Zoom: pellizco o rueda. Arrastra para mover
stuck-title = No hay parejas que unir
stuck-dealt = Esta mezcla es gratis.
stuck-puzzle = Prueba a unir en otro orden.
stuck-in-run = Mezclar cuesta una vida. Tienes { $lives }.
spoiled-in-run = Una jugada anterior lo dejó así. Mezclar lo arregla, pero cuesta una vida.
confirm-life = En una serie, mezclar cuesta una vida. Si te quedas sin jugadas y sin vidas, la serie termina. ¿Mezclar ahora?
life-lost = { $lives ->
        [one] Esa mezcla costó una vida: queda 1.
       *[other] Esa mezcla costó una vida: quedan { $lives }.
    }
no-undo-in-run = En una serie no se puede deshacer.
stays-relaxed = Esta partida sigue en modo Relax hasta el final.
relaxed-in-run = El triple de tiempo. La serie ya no entra en el Top 10.
out-of-moves = Se acabaron las jugadas
stuck-moves = No has perdido. Deshacer es gratis: prueba otro camino.
moves-not-reshuffled = Un nivel que cuenta jugadas nunca se mezcla.
prop-kept = No se encontró una jugada segura, así que conservas el poder.
spoiled-title = Este tablero no tiene solución
spoiled-explained = Una jugada anterior lo dejó así. Rebobina para ver cuál.

## What sets a level apart

rule-Down = Las fichas caen
rule-Up = Las fichas suben
rule-Left = Las fichas van a la izquierda
rule-Right = Las fichas van a la derecha
rule-SplitVertical = Las fichas se separan arriba y abajo
rule-SplitHorizontal = Las fichas se separan hacia los lados
rule-GatherVertical = Las fichas se juntan desde arriba y abajo
rule-GatherHorizontal = Las fichas se juntan desde los lados
rule-ShearRows = Arriba van a la izquierda; abajo, a la derecha
rule-ShearColumns = A la izquierda caen; a la derecha suben
rule-Outward = Las fichas van a las esquinas
rule-Inward = Las fichas van al centro
rule-closed-edge = Las líneas no salen de la valla
rule-puzzle = Un puzle: en mal orden, te atascas
rule-walls = Los muros bloquean las líneas
rule-bonus = Cada pareja devuelve { $seconds } s

## The tutorial

lesson-of-1-straight = Elige dos fichas iguales. Desaparecen si una línea recta las une por un espacio libre.
lesson-of-2-one-turn = La línea puede girar una vez.
lesson-of-3-two-turns = La línea puede girar dos veces. No atraviesa fichas ni muros.
lesson-of-4-around = La línea también puede ir por fuera del tablero.
lesson-of-5-three-turns = Prueba primero con las manzanas: tres giros son demasiados. Luego ábreles camino.
lesson-of-ice = Una ficha congelada no se puede unir. Une una ficha vecina y el hielo se romperá.
lesson-of-lantern = Une una ficha con farolillo y este echará a volar. Libéralos todos para ganar: las demás fichas pueden quedarse.
lesson-of-carp = Una carpa nunca se une. Quita las fichas de debajo: se deslizará hasta el borde y saltará al agua.
lesson-of-crate = Las cajas bloquean la línea, como los muros. Une una ficha junto a una caja para romperla.
lesson-of-lock = Una ficha con candado no se puede unir. Une todas las que tienen llave y los candados se abrirán.
lesson-of-face-down = Elige una ficha oculta para verla y únela como siempre. Unir una ficha vecina la destapa.
tutorial-done = ¡Así de fácil!

## Unfinished rounds

unfinished-rounds = Partidas pendientes
no-unfinished-rounds = Las partidas que dejes sin terminar te esperan aquí.
unfinished-title = Tienes esto pendiente
start-over = Abandonar y reiniciar
pairs-left-of = { $left ->
        [one] Queda
       *[other] Quedan
    } { $left } de { $pairs } parejas
round-continued = Retomas tu partida pendiente. Pulsa R para reiniciar.
round-gone = Esa partida ya no se puede continuar.
confirm-forget = ¿Abandonar la partida pendiente de “{ $name }”?
confirm-make-room = Solo se guardan { $most } partidas pendientes. ¿Abandonar la más antigua, “{ $name }”?

## Covers

cover-ice = Hielo
cover-crate = Caja
cover-lock = Candado
cover-key = Llave
cover-face-down = Oculta
cover-lantern = Farolillo
cover-carp = Carpa
rule-ice = Une junto al hielo para romperlo
rule-lantern = Libera los farolillos: une sus fichas
rule-carp = Lleva las carpas a casa: despeja su camino al borde
rule-moves = { $moves ->
        [one] Gana en 1 jugada; deshacer es gratis
       *[other] Gana en { $moves } jugadas o menos; deshacer es gratis
    }
rule-props = Los combos dan petardos y brújulas
rule-crate = Une junto a una caja para romperla
rule-lock = Une todas las llaves y abre los candados
rule-face-down = Elige una ficha oculta para verla
help-covers = Obstáculos y objetivos: pulsa uno para ver su lección

## Results and records

cleared = ¡Despejado!
pairs-to-go = { $pairs ->
        [one] Falta 1 pareja
       *[other] Faltan { $pairs } parejas
    }
goal-reached = ¡Conseguido!
goals-to-go = Aún por liberar: { $what }
so-many-lanterns = { $count ->
        [one] 1 farolillo
       *[other] { $count } farolillos
    }
so-many-carp = { $count ->
        [one] 1 carpa
       *[other] { $count } carpas
    }
so-many-moves = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
goal-progress = Objetivo: { $done } de { $total }
spare-pairs = { $pairs ->
        [one] 1 pareja de sobra: +{ $points }
       *[other] { $pairs } parejas de sobra: +{ $points }
    }
moves = Jugadas
par-moves = Para las estrellas
moves-left = Jugadas
out-of-time = Tiempo agotado
out-of-lives = No quedan vidas
finish-without-clock = Terminar sin reloj
stage-cleared = ¡Fase { $stage } superada!
next-stage = Siguiente: fase { $stage }
earned-life = Ganas una vida y una pista.
record-beaten = ¡Nuevo récord! El anterior era { $best }
record-stands = El récord sigue en { $best }
record-unassisted = El récord sin ayuda sigue en { $best }
rank = N.º { $rank }
earned-hint = Recuperas una pista.
earned-reshuffle = Recuperas una mezcla.
earned-both = Recuperas una pista y una mezcla.
retry = Repetir
top-ten = Top 10
top-ten-explained = Las partidas con ayuda van detrás de las demás, y las del modo Relax no figuran. Fuera de la campaña, solo figura el primer intento en un tablero recién repartido.
top-ten-by-moves = Gana quien use menos jugadas. En caso de empate, las partidas con ayuda van detrás.
by-level = Por nivel
no-results = Aún no hay resultados.
date = Fecha
help-used = Ayuda
unassisted = Ninguna
stages = Fases: { $stages }
used-hints = { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
used-light-ups = { $count ->
        [one] 1 resaltado
       *[other] { $count } resaltados
    }
used-reshuffles = { $count ->
        [one] 1 mezcla
       *[other] { $count } mezclas
    }
used-undos = { $count } deshacer
total-won = Tableros ganados
total-unassisted = Sin ayuda
total-out-of-time = Tiempo agotado
total-pairs = Parejas unidas
total-time = Tiempo jugado
total-combo = Mejor combo

## The journey

level-and-name = { $number } · { $name }
play-level = Nivel { $number }
stars-of = { $stars }/{ $most } estrellas
so-many-stars = { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }
so-many-levels = { $count ->
        [one] 1 nivel
       *[other] { $count } niveles
    }
race-invitation = Con rivales
road = Ruta sin fin
road-and-name = Ruta { $number } · { $name }
streak-short = Racha de { $days }
daily-invitation = Tablero de hoy
arcade-invitation = Por fases
free-play-invitation = Tú eliges
arcade-best = Mejor: fase { $stages }
chapter-complete = ¡Capítulo superado!
chapter-perfect = ¡Capítulo perfecto!
journey-complete = ¡Fin del viaje!
chapter-sealed = Tu sello ya marca { $name } en el pergamino.
pack-complete = ¡Pack superado!
pack-complete-explained = Has superado todos los niveles de “{ $name }”.
month-complete = ¡Cuadro completo!
month-complete-explained = { $month } ya luce en tu Colección.
journey-complete-explained = De los farolillos a la cumbre, has superado todos los niveles. Aquí empieza la ruta sin fin.
rules = Reglas
got-it = Entendido
show-again = Ver de nuevo
stage-number = Fase { $stage }
stage-of = Fase { $stage }/{ $stages }
stage-of-run = { $name } · fase { $stage }
endless-run = Serie sin fin
endless-run-invitation = ¿Hasta dónde llegarás?
run-explained = Fase tras fase, sumando puntos. Mezclar cuesta una vida, y cada fase superada te da una.
endless-run-explained = Tableros cada vez más grandes, con cada vez menos tiempo. ¿Hasta dónde llegarás?
run-unfinished = Pendiente, en la fase { $stage }
run-best = Mejor: { $score }
so-many-stages = { $count ->
        [one] 1 fase
       *[other] { $count } fases
    }
run-complete = ¡Serie superada!
run-complete-explained = { $name }: has superado todas las fases, { $stages } en total.
combo-goal = Meta: ×{ $goal }
cheer-first = ¡Bien!
cheer-second = ¡Genial!
cheer-third = ¡De leyenda!
speed-bonus = Rapidez
help-fuse = La mecha muestra tu tiempo. Termina antes de que el fuego pase las estrellas para ganar dos, o las tres si no usaste ayuda.
help-relaxed = El modo Relax, en el menú y en Ajustes, quita el reloj. Las estrellas se dan entonces por ganar, por usar tres ayudas o menos y por no usar ninguna.
profile = Perfil

## The calendar

month-of = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } { $year }
weekday = { $day ->
        [0] Lun
        [1] Mar
        [2] Mié
        [3] Jue
        [4] Vie
        [5] Sáb
       *[6] Dom
    }
earlier-month = Mes anterior
later-month = Mes siguiente
best-streak = Mejor racha: { $days }.
streak-explained = Cada 7 victorias en racha te perdonan un día sin jugar.
days-in-hand = Días de reserva: { $days }.
past-days-explained = Cada victoria añade una pieza, también en días pasados.

## Treasures

treasures = Tesoros
months = Cuadros de los meses
months-explained = Cada tablero diario que ganas añade una pieza al cuadro de su mes.
varying = Variado
treasure-in-use = Un nuevo tesoro, ya en uso
treasure-in-collection = Novedad en tu Colección
dailies-missing = Consíguelo al ganar { $count } tableros diarios.
stages-missing = Consíguelo al superar { $count } fases en una serie.
achievements-tab = Logros
all-earned = Ya tienes todos los tesoros que se ganan con estrellas.
stars-missing = { $stars ->
        [one] Consíguelo con una estrella más en la campaña.
       *[other] Consíguelo con { $stars } estrellas más en la campaña.
    }
stars-to-go = { $stars } más
tile-backs = Dorsos
line-styles = Líneas
backdrops = Fondos
back-jade = Dorso de jade
back-porcelain = Dorso de porcelana
back-cinnabar = Dorso carmesí
back-gold = Dorso de oro
line-gold = Línea de oro
line-jade = Línea de jade
line-blossom = Línea floral
line-starlight = Línea estelar
line-dawn = Línea del alba
line-ember = Línea de brasa
line-wisteria = Línea de glicinia
line-frost = Línea de escarcha
backdrop-named = Fondo { $name }
tiles-named = Fichas { $name }
tiles-festival = Festival
tiles-Animals = Animales
tiles-Teahouse = Casa de té

## Progress and achievements

pairs-a-minute = Parejas por minuto
points-a-pair = Puntos por pareja
curve-span = Tus últimas { $wins } victorias. Mejor: { $best }
no-curves-yet = Despeja dos tableros para ver aquí tu progreso.
clear-records = Borrar récords
confirm-clear-records = ¿Borrar para siempre los puntos, los mejores tiempos y las estadísticas? Conservas tus estrellas, tesoros, logros y calendario.
achievements = Logros: { $earned } de { $all }
new-achievements = { $count } logros
feat-first-win = Primer lazo
feat-first-win-how = Gana un tablero
feat-hundred-wins = Cien tableros
feat-hundred-wins-how = Gana 100 tableros
feat-pairs5000 = Cupido
feat-pairs5000-how = Une 5000 parejas
feat-combo10 = Chispa
feat-combo10-how = Logra un combo de 10
feat-combo20 = Llamarada
feat-combo20-how = Logra un combo de 20
feat-whole-board-combo = De un tirón
feat-whole-board-combo-how = Despeja un tablero de 30 parejas o más en un solo combo
feat-swift = Vuelo de golondrina
feat-swift-how = Despeja un tablero de 50 parejas o más a menos de 2 s por pareja, sin ayuda
feat-photo-finish = Por un pelo
feat-photo-finish-how = Gana con menos de 3 s en el reloj
feat-unaided25 = Por mi cuenta
feat-unaided25-how = Gana 25 veces sin ayuda
feat-big-board = Mover montañas
feat-big-board-how = Despeja un tablero de 200 parejas o más
feat-all-gravities = A los cuatro vientos
feat-all-gravities-how = Gana con las 13 opciones de gravedad, incluida “Ninguna”
feat-all-covers = Nada me detiene
feat-all-covers-how = Despeja un tablero con hielo, cajas, candados y fichas ocultas
feat-puzzler = Mente brillante
feat-puzzler-how = Resuelve todos los puzles de la campaña
feat-ghost-beaten = Vence a tu sombra
feat-ghost-beaten-how = Supera tu récord en el mismo tablero
feat-streak7 = Siete soles
feat-streak7-how = Logra una racha diaria de 7
feat-dailies30 = Luna llena
feat-dailies30-how = Gana 30 tableros diarios al primer intento
feat-arcade5 = Cinco puertas
feat-arcade5-how = Supera 5 fases en una serie
feat-arcade10 = Imparable
feat-arcade10-how = Supera 10 fases en una serie
feat-perfect-chapter = Jade puro
feat-perfect-chapter-how = Gana todas las estrellas de un capítulo
feat-journeys-end = Diez mil li
feat-journeys-end-how = Supera todos los niveles de la campaña

## Races, replays and challenges

race = Carrera
start-race = Iniciar carrera
race-on = Carrera · { $name }
other-board = Otro tablero
rivals = Rivales
props = Poderes por combos
you = Tú
challenger = Alguien
computer-pace = CPU · unos { $seconds } s por pareja
beat-first = Vence antes a { $name }.
rival-tortoise = Tortuga
rival-panda = Panda
rival-rabbit = Conejo
rival-carp = Carpa
rival-monkey = Mono
rival-crane = Grulla
rival-tiger = Tigre
rival-dragon = Dragón
manner-tortoise = Va de arriba abajo y nunca tiene prisa.
manner-panda = Une las fichas contiguas y luego descansa.
manner-rabbit = Sale a toda velocidad y luego se duerme.
manner-carp = Se desliza de una pareja a la más cercana.
manner-monkey = Salta por todo el tablero y lanza cada poder al instante.
manner-crane = Prefiere las líneas largas y mantiene el paso.
manner-tiger = Caza un tipo de ficha tras otro.
manner-dragon = Ve todo el tablero y casi nunca duda.
prop-number = Poder { $number }
prop-compass = Brújula
prop-firecracker = Petardo
prop-mist = Niebla
prop-mirror = Espejo
prop-shield = Escudo
prop-compass-does = La brújula muestra una jugada segura.
prop-firecracker-does = El petardo quita una pareja segura.
prop-mist-does = La niebla oculta doce fichas de tu rival en cabeza.
prop-mirror-does = El espejo invierte el tablero de tu rival en cabeza.
prop-shield-does = El escudo detiene la próxima niebla o espejo.
control-prop = Usar un poder
keys-prop = 1, 2, 3
no-help-in-race = En una carrera no puedes pedir pistas, deshacer ni mezclar.
you-overtake = ¡Adelantas a { $name }!
overtakes-you = { $name } te adelanta.
has-finished = { $name } terminó. ¡Quedan { $seconds } segundos!
you-send = ¡{ $prop } para { $name }!
shield-up = Tu escudo está activo.
mist-from = ¡Niebla de { $name }! Elige una ficha oculta para verla.
mirror-from = ¡Espejo de { $name }! Tu tablero se invierte un momento.
you-block = { $prop } de { $name }: tu escudo te protege.
blocks-you = { $prop } para { $name }: choca con un escudo.
race-won = ¡Ganaste!
race-over = La carrera ha terminado
race-placed = Tu puesto: { $place }
new-rank = Tu nuevo rango
next-rival = Contra { $name }
rematch = Revancha
pairs-short = { $pairs ->
        [one] Falta 1
       *[other] Faltan { $pairs }
    }
replay = Ver
speed = Velocidad
pace = Ritmo
this-run = Esta vez
best-run = Mejor
longest-searches = Lo que más costó
searches-explained = Elige un momento para ver qué jugadas había. La que encontraste está marcada.
spoiling-move = Esta jugada lo dejó sin solución
challenge = Retar
challenge-title = Reta a alguien
challenge-explained = Recibirá este tablero y competirá contra tu partida, jugada a jugada.
challenge-back = Devolver el reto
nickname = Apodo
copy-challenge = Copiar el reto
copy-board-only = Copiar tablero
challenge-copied = Copiado. Envíalo a quien quieras.
challenged-by = { $name } ganó este tablero en { $time }.
challenged-with-help = { $name } ganó este tablero en { $time }, con ayuda.
challenged-unfinished = { $name } jugó este tablero durante { $time } y no lo ganó.
run-damaged = Esa partida está dañada y no se puede jugar.
run-illegal = Esa partida tiene una jugada que las reglas no permiten, así que no se acepta.
run-too-long = Esa partida es demasiado larga para un reto.
place = { $place }.º
race-rank = { $rung ->
        [0] Aspirante
        [1] Aprendiz
        [2] Estudiante
        [3] Promesa
        [4] Profesional
        [5] Élite
        [6] As
        [7] Eminencia
       *[other] Leyenda
    }
search-of = { $seconds } s para hallar { $moves ->
        [one] la única jugada
       *[other] una de { $moves } jugadas
    }

## Rooms

race-friends = Carrera con amigos
room = Sala
room-explained = Crea una sala y comparte su enlace. Compiten hasta seis personas, en PC o teléfono.
make-room = Crear sala
on-server = En { $server }
how-to-host = Para competir con amigos, alguien ejecuta scripts/party o lianliankan-server --party y comparte el enlace.
race-computers = Contra la CPU
join-room = Ir a una sala
code-or-link = Código o enlace
paste-link = Pegar
join = Entrar
not-an-invitation = Eso no es el enlace ni el código de una sala. Un código tiene seis letras.
address-makes-room = Esa dirección no indica ninguna sala, así que crea una nueva.
room-link-damaged = El enlace de esa sala está mal escrito o incompleto. Vuelve a copiarlo entero.
code-needs-server = El código por sí solo no indica dónde está la sala. Usa el enlace completo.
connecting = Conectando con { $server }…
reconnecting = Se perdió la conexión. Reconectando…
reconnecting-in-race = Reconectando… Sigue: tus jugadas se guardan.
room-code = Código
player-number = Jugador { $number }
free-seat = Lugar libre
add-rival = Añadir rival
seat-host = Líder
seat-computer = CPU
seat-away = Ausente
seat-not-ready = Aún no
ready = Listo
im-ready = ¡Listo!
not-ready = Un momento
wins = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }
remove-named = Sacar a { $name }
confirm-remove = ¿Sacar a { $name } de la sala?
confirm-leave-room = ¿Salir de la sala y dejar tu lugar?
host-chooses = El líder elige el tablero y los poderes.
room-needs-company = Hacen falta dos: comparte el enlace o añade un rival.
waiting-for = Esperando a { $names }
race-starts-within = La carrera empieza en { $seconds } s, con quienes estén listos.
everybody-ready = Los demás están listos.
join-next-race = Hay una carrera en curso. Podrás entrar en la próxima.
race-goes-on = La carrera sigue
waiting-for-rest = Esperando al resto…
says = { $name }: { $words }
emote-hello = ¡Hola!
emote-good-luck = ¡Suerte!
emote-wow = ¡Guau!
emote-oops = ¡Uy!
emote-well-played = ¡Bien jugado!
emote-again = ¡Otra!
seat-lost = Te ausentaste más de un minuto, así que tienes un lugar nuevo.
room-unknown = No hay ninguna sala con ese código. Quizá ya se cerró.
room-full = Esa sala está llena: ya tiene seis participantes.
game-too-old = Este juego es más antiguo que el servidor. Actualízalo o recarga la página, y vuelve a intentarlo.
server-too-old = El servidor es más antiguo que este juego. Pide a quien lo administra que lo actualice.
room-removed = El líder te expulsó de la sala.
seat-taken-over = Ahora tu lugar se está usando en otra ventana.
server-busy = El servidor está lleno. Vuelve a intentarlo en unos minutos.
too-many-codes = Demasiados códigos incorrectos. Espera un minuto y vuelve a intentarlo.
room-idle = La sala se cerró porque llevaba mucho tiempo sin actividad.
server-stopped = El servidor se detuvo y sus salas se cerraron.
server-unreachable = Ningún servidor responde en { $server }. Revisa el enlace y tu conexión.
server-lost = La conexión con { $server } se perdió y no se ha recuperado.
try-room-again = Volver a intentarlo
server-misunderstood = El juego y el servidor no se entendieron, así que saliste de la sala.

## Sharing

copy-code = Copiar código
copy-link = Copiar enlace
paste-code = Pegar código
keep-level = Guardar nivel
code-copied = Copiado. Cualquiera puede usarlo para jugar el mismo tablero.
result-copied = Copiado. Pégalo en un chat.
no-clipboard = Aquí no se puede copiar el texto
save-text = Guardar en un archivo
text-saved = El texto se guardó como { $detail }
download-asked = Se pidió al navegador que guarde { $detail }. Búscalo en tus descargas.
code-empty = Copia primero el código o el enlace de un tablero y luego pégalo aquí.
code-bad-character = Eso no es el código de un tablero: los códigos nunca llevan “{ $detail }”.
code-too-long = Ese texto es demasiado largo para ser el código de un tablero.
code-damaged = Ese código está mal escrito o incompleto. Vuelve a copiarlo entero.
code-newer = Ese código se creó con una versión más reciente del juego.
bad-seed = “{ $detail }” no es una semilla. Una semilla es un número entero de 0 a 18446744073709551615.

## Settings

music = Música
effects = Efectos
language = Idioma
language-system = Sistema
language-zh-Hans = Chino simplificado
language-zh-Hant = Chino tradicional
language-ja = Japonés
language-ko = Coreano
tile-set = Fichas
tiles-Pictures = Dibujos
tiles-Mahjong = Mahjong
tiles-Digits = Cifras
tiles-any = A elección
high-contrast = Alto contraste
reduced-motion = Menos animación
full-screen = Pantalla completa
large-text = Letra grande
more-settings = Más ajustes
relaxed-explained = Juega sin reloj. Puedes ganar todas las estrellas igualmente.
more-time = Más tiempo
no-font = No se encontró una fuente para ese idioma, así que el juego sigue en inglés. Instala una, como Noto Sans CJK.
font-offline = No se pudo descargar la fuente de ese idioma, así que el juego sigue en inglés. Recarga cuando tengas conexión.

## Help

help-rule = Despeja el tablero eligiendo parejas de fichas iguales. Una pareja desaparece si una línea puede unirla por espacios libres, con dos giros como máximo. El espacio que rodea el tablero cuenta como libre.
link-straight = Recta
link-one-turn = Un giro
link-two-turns = Dos giros
help-fair = Todos los tableros se reparten de modo que tengan solución. Una pista muestra una jugada segura, o te avisa si tiene dudas. Si no quedan jugadas, el reloj se detiene y puedes mezclar gratis.
help-score = Cada pareja vale 100 puntos, unirlas rápido forma un combo y terminar pronto da un bono. Usar una pista, deshacer o mezclar cuando aún hay jugadas cuenta como ayuda.
help-pointer = Haz clic derecho en una ficha, o mantenla pulsada, para resaltar todas las que son iguales. No cuenta como ayuda.
controls = Controles
keyboard = Teclado
gamepad = Mando
control-move = Mover
keys-move = Flechas, Tab
pad-move = Cruceta, stick izq.
control-pick = Elegir, pulsar
keys-pick = Enter, Espacio
pad-pick = A
control-pause = Pausa, volver
keys-pause = Esc, P
pad-pause = Start, B
control-hint = Pista
keys-hint = H
pad-hint = Y
control-light = Resaltar iguales
keys-light = L
pad-light = X
control-twin = Ir a otra ficha igual
keys-twin = T
pad-twin = Pulsar stick der.
pad-prop = Pulsar stick izq.; en carrera, Y
control-undo = Deshacer, rehacer
keys-undo = Ctrl+Z, Ctrl+Y
pad-undo = LB, RB
control-reshuffle = Mezclar
keys-reshuffle = S
pad-reshuffle = Select
control-restart = Reiniciar, jugar otra
keys-restart = R, N
pad-restart = Menú de pausa
control-zoom = Zoom
keys-zoom = +, -
pad-zoom = RT, LT
control-copy = Copiar, pegar código
keys-copy = Ctrl+C, Ctrl+V
pad-copy = Menús
control-fullscreen = Pantalla completa, ayuda
keys-fullscreen = F11, F1
pad-fullscreen = Menús
credits = Hecho con Bevy. Las fuentes son Noto Sans y Libertinus Serif, bajo la SIL Open Font License.

## Making levels

new-level = Crear nivel
start-from = Partir de un nivel
open-file = Abrir archivo
open-folder = Abrir carpeta
edit = Editar
delete = Borrar
save = Guardar
my-copy = { $name } (copia)
continue-draft = Seguir editando: { $name }
continue-unnamed-draft = Seguir con tu nivel sin guardar
no-levels-yet = Pinta un tablero con la forma que quieras y juégalo o regálaselo a alguien. Los niveles que crees o guardes aparecen aquí.
drop-a-file = También puedes soltar el archivo en la ventana.
levels-folder = Tus niveles están en { $detail }
level-saved = Guardado en Mis niveles como { $detail }
level-reloaded = Se recargó el nivel.
level-broken = Aún no es jugable
broken-title = Este nivel no se puede jugar
fix = Solución: { $fix }
confirm-delete = ¿Borrar { $detail } para siempre?
confirm-overwrite = ¿Reemplazar el nivel { $detail }?
confirm-discard = El nivel del editor tiene cambios sin guardar. ¿Descartarlos?
mend-first = Aún no es jugable: { $detail }
checking = Comprobando…
check-odd = Aún no es jugable: las fichas van en parejas y hay { $tiles }.
check-dealt = Tiene solución. Evaluando…
check-rated = Tiene solución. Dificultad { $difficulty } de 10 · { $moves ->
        [one] 1 jugada inicial
       *[other] { $moves } jugadas iniciales
    } · sin pensar, te atascas el { $dead }% de las veces
shortest-searching = Buscando la victoria más corta…
shortest-none = Aún no hay victoria que contar
shortest-proven = { $moves ->
        [one] Victoria más corta: 1 jugada
       *[other] Victoria más corta: { $moves } jugadas
    }
shortest-found = { $moves ->
        [one] La más corta hallada: 1 jugada
       *[other] La más corta hallada: { $moves } jugadas
    }
shortest-on-seed = En el reparto de la semilla { $seed }
set-moves = Fijar las jugadas
brush-tile = Ficha
brush-wall = Muro
brush-gap = Hueco
brush-symbol = Símbolo
canvas = El tablero donde pintas
mirror = Espejo
mirror-None = No
mirror-LeftRight = Izq., der.
mirror-TopBottom = Arriba, abajo
mirror-Both = Ambos ejes
name = Nombre
columns = Columnas
rows = Filas
kinds = Tipos
automatic = Auto
gravity = Gravedad
gravity-Off = Ninguna
gravity-Down = Abajo
gravity-Up = Arriba
gravity-Left = Izquierda
gravity-Right = Derecha
gravity-SplitVertical = Separar vert.
gravity-SplitHorizontal = Separar horiz.
gravity-GatherVertical = Juntar vert.
gravity-GatherHorizontal = Juntar horiz.
gravity-ShearRows = Cruzar filas
gravity-ShearColumns = Cruzar col.
gravity-Outward = Afuera
gravity-Inward = Adentro
countdown = Reloj
time-per-pair = Por pareja
time-in-all = Total
seconds = Segundos
bonus-seconds = Segundos extra
around-edge = Líneas por fuera
reshuffle-in-place = En su sitio
reshuffle-scatter = Esparcir
reshuffles = Mezclas
hints = Pistas
unlimited = Sin límite
seed = Semilla
author = Autor
by-author = por { $author }
par = Tiempo de 2 estrellas
fill = Llenar
clear-board = Vaciar
freeze = Fijar el reparto
shift = Mover
shift-left = Mover a la izquierda
shift-right = Mover a la derecha
shift-up = Mover arriba
shift-down = Mover abajo
show-start = Ver cómo empieza
paste-board = Pegar tablero
pasted-board = Tablero pegado
warnings = Esto puede ser un error
file-trouble = { $file }: { $cause }. { $fix }

## Packs and pictures

verbatim = { $text }
packs = Packs
new-pack = Crear pack
unnamed-pack = Mi pack
edit-pack = Editar el pack
export-pack = Exportar
backdrop = Fondo
pack-explained = Un pack se juega en orden y da estrellas. Expórtalo para compartirlo en un solo archivo, con imágenes y todo.
played-as-run = Jugar como serie
new-set-name = Nombre de las imágenes
pack-empty = Este pack aún no tiene niveles.
add-levels = Añadir niveles
add-levels-explained = Pulsa tus niveles en el orden de juego. El pack recibe una copia de cada uno.
no-levels-to-add = Aún no tienes niveles. Crea uno en Mis niveles y aparecerá aquí.
done = Listo
move-up = Subir
move-down = Bajar
take-out = Pasar a Mis niveles
pack-exported = El pack se guardó como { $detail }. Quien lo reciba puede abrirlo en el juego.
pack-lacks-pictures = Al pack exportado le faltan estas colecciones de imágenes, que no se encontraron: { $names }
pack-not-kept = No se pudo guardar este pack. Puedes jugarlo ahora y conservarás tus estrellas: la próxima vez, vuelve a abrir su archivo.
confirm-delete-pack = ¿Borrar para siempre el pack “{ $name }”, con sus niveles e imágenes?
own-pictures = Tus imágenes
own-pictures-explained = Juega con tus propias fotos como fichas.
no-pictures = Ninguna
new-set = Elegir imágenes
add-pictures = Añadir imágenes
unnamed-set = Mis imágenes
preparing-pictures = Preparando las imágenes…
pictures-added = Imágenes añadidas a “{ $name }”: { $count }
pictures-known = Imágenes que ya estaban en “{ $name }”: { $count }
pictures-left-out = También se omitió: { $names }
pictures-not-kept = No se pudieron guardar las imágenes. Borra una colección o un pack para liberar espacio.
pictures-alike = { $one } y { $other } se parecen mucho, así que costará distinguir sus fichas.
pictures-blank = { $one } y { $other } están casi vacías, así que costará distinguir sus fichas.
pictures-filled-up = Imágenes: { $count }. Si un tablero tiene más tipos, los demás son fichas numeradas.
pictures-in-use = Imágenes en uso: { $most } de { $count }.
pictures-strays = Se omitió por no ser PNG ni JPEG: { $names }
remove-picture = Quitar { $name }
confirm-remove-picture = ¿Borrar para siempre { $name } de esta colección?
framing = Encuadre
framing-automatic = Automático
framing-whole = Enteras
framing-cropped = Recortadas
framing-automatic-explained = Las fotos se recortan en cuadrado y los dibujos se ven enteros.
framing-whole-explained = Todas las imágenes se ven enteras.
framing-cropped-explained = Todas las imágenes se recortan a su cuadrado central.
pictures-folder = Pon una carpeta de imágenes en { $detail }
confirm-delete-set = ¿Borrar para siempre las imágenes de “{ $name }”?
single-levels = Niveles sueltos

## Saving

profile-restored = Tu perfil estaba dañado. Se guardó aparte y ahora se usa la última copia válida.
profile-reset = Tu perfil estaba dañado y no había una copia válida. Se guardó aparte y se creó uno nuevo.
round-damaged = La partida guardada estaba dañada y no se puede continuar.
draft-damaged = Un nivel sin guardar del editor estaba dañado y se guardó aparte.
profile-newer = Tu perfil es de una versión más reciente del juego. Para mantenerlo intacto, no se guarda nada en él.
export-profile = Exportar perfil
import-profile = Importar perfil
profile-exported = Tu perfil se guardó como { $detail }
profile-imported = El perfil se combinó con el tuyo. No se perdió nada.
import-left-out = Solo se importó una parte del perfil. No se pudo guardar: { $detail }. Conserva el archivo e impórtalo de nuevo más tarde.
import-not-stored = Los récords importados están en uso, pero no se pudieron guardar. Conserva el archivo e impórtalo de nuevo más tarde.
import-damaged = Ese perfil está dañado o incompleto, así que no se importó nada.
import-newer = Ese perfil es de una versión más reciente del juego, así que no se importó nada.
import-too-large = Ese perfil supera el límite de { $mebibytes } MiB, así que no se importó nada.
storage-fleeting = Este navegador podría borrar tu progreso. Exporta tu perfil desde Ajustes para no perderlo.
storage-not-lasting = Puede que este navegador no conserve tu progreso para siempre.
cannot-save = El juego no puede guardar ahora. Puedes seguir jugando mientras lo vuelve a intentar.
cannot-save-full = El juego no puede guardar: no queda espacio. Puedes seguir jugando y exportar tu perfil desde Ajustes.
cannot-save-blocked = El juego no puede guardar: este navegador bloquea su almacenamiento. Puedes seguir jugando y exportar tu perfil desde Ajustes.
cannot-save-read-only = El juego no puede guardar: su carpeta es de solo lectura. Puedes seguir jugando y exportar tu perfil desde Ajustes.
cannot-save-busy = El juego no puede guardar mientras siga bloqueado en otra ventana. Puedes seguir jugando.
cannot-save-overtaken = Otra pestaña lo cambió al mismo tiempo, así que no se guardó. Inténtalo de nuevo.
cannot-draw = Mahjong Connect guardó tu progreso y se cerró porque el controlador gráfico no pudo dibujar su ventana. Ábrelo de nuevo para continuar. Mensaje del controlador: { $detail }

## For a screen reader

spoken-board = Tablero de { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    } y { $columns ->
        [one] 1 columna
       *[other] { $columns } columnas
    }. Muévete con las flechas, elige con Enter, ve a la siguiente ficha igual con T y pide una pista con H.
spoken-place = { $what }, fila { $row }, columna { $column }
spoken-selected = ficha elegida
spoken-face-down = ficha oculta
spoken-wall = muro
spoken-empty = hueco
spoken-picture = imagen { $number }
spoken-matched = Pareja unida. { $pairs ->
        [one] Queda 1 pareja
       *[other] Quedan { $pairs } parejas
    }.
spoken-match = Pareja unida.
spoken-lantern = Farolillo liberado.
spoken-carp = Una carpa llegó a casa.
spoken-moves-left = { $moves ->
        [one] Queda 1 jugada.
       *[other] Quedan { $moves } jugadas.
    }
spoken-uncovered = Obstáculos eliminados: { $count }.
spoken-moved = Las fichas se movieron.
spoken-reshuffled = Las fichas se mezclaron.
spoken-undone = Jugada deshecha.
spoken-pair = { $first }, con { $second }.
spoken-no-twin = No hay otra ficha igual a la vista.
spoken-go = ¡Ya!
spoken-mirror-lifted = Tu tablero vuelve a estar como antes.
spoken-rival-left = A { $name } { $pairs ->
        [one] le queda 1 pareja
       *[other] le quedan { $pairs } parejas
    }.
spoken-race-place = Puesto { $place } de { $seats }.
spoken-seconds-left = { $seconds ->
        [one] Queda 1 segundo.
       *[other] Quedan { $seconds } segundos.
    }

## The tiles’ pictures, by set and kind

picture-of-pictures-0 = manzana
picture-of-pictures-1 = plátanos
picture-of-pictures-2 = panda
picture-of-pictures-3 = ballena
picture-of-pictures-4 = uvas
picture-of-pictures-5 = zanahoria
picture-of-pictures-6 = rana
picture-of-pictures-7 = mariposa
picture-of-pictures-8 = conejo
picture-of-pictures-9 = sandía
picture-of-pictures-10 = cerdo
picture-of-pictures-11 = pingüino
picture-of-pictures-12 = moneda
picture-of-pictures-13 = bambú
picture-of-pictures-14 = gato
picture-of-pictures-15 = farolillo
picture-of-pictures-16 = tetera
picture-of-pictures-17 = zorro
picture-of-pictures-18 = cerezas
picture-of-pictures-19 = pagoda
picture-of-pictures-20 = búho
picture-of-pictures-21 = loto
picture-of-pictures-22 = pato
picture-of-pictures-23 = pez dorado
picture-of-pictures-24 = berenjena
picture-of-pictures-25 = empanadilla
picture-of-pictures-26 = tortuga
picture-of-pictures-27 = cohete
picture-of-pictures-28 = piña
picture-of-pictures-29 = elefante
picture-of-pictures-30 = abanico
picture-of-pictures-31 = cangrejo
picture-of-pictures-32 = fideos
picture-of-pictures-33 = lingote
picture-of-pictures-34 = pulpo
picture-of-pictures-35 = hongo
picture-of-festival-0 = dragón
picture-of-festival-1 = calabaza
picture-of-festival-2 = sobre rojo
picture-of-festival-3 = máscara de ópera
picture-of-festival-4 = tigre
picture-of-festival-5 = murciélago
picture-of-festival-6 = serpiente
picture-of-festival-7 = durazno
picture-of-festival-8 = yin y yang
picture-of-festival-9 = nube
picture-of-festival-10 = fénix
picture-of-festival-11 = brocheta de fruta confitada
picture-of-festival-12 = caballo
picture-of-festival-13 = tamal de arroz
picture-of-festival-14 = jarrón
picture-of-festival-15 = barco dragón
picture-of-festival-16 = tazón de bolitas de arroz
picture-of-festival-17 = gallo
picture-of-festival-18 = pastel de luna
picture-of-festival-19 = cabra
picture-of-festival-20 = león danzante
picture-of-festival-21 = grulla
picture-of-festival-22 = tambor
picture-of-festival-23 = buey
picture-of-festival-24 = flor de ciruelo
picture-of-festival-25 = perro
picture-of-festival-26 = petardos
picture-of-festival-27 = cometa
picture-of-festival-28 = luna
picture-of-festival-29 = rata
picture-of-festival-30 = campana
picture-of-festival-31 = laúd pipa
picture-of-festival-32 = mono
picture-of-festival-33 = sombrilla
picture-of-festival-34 = nudo de la suerte
picture-of-festival-35 = espada
picture-of-animals-0 = rata
picture-of-animals-1 = buey
picture-of-animals-2 = tigre
picture-of-animals-3 = conejo
picture-of-animals-4 = dragón
picture-of-animals-5 = serpiente
picture-of-animals-6 = caballo
picture-of-animals-7 = oveja
picture-of-animals-8 = mono
picture-of-animals-9 = gallo
picture-of-animals-10 = perro
picture-of-animals-11 = cerdo
picture-of-animals-12 = pavo real
picture-of-animals-13 = mariquita
picture-of-animals-14 = delfín
picture-of-animals-15 = jirafa
picture-of-animals-16 = medusa
picture-of-animals-17 = erizo
picture-of-animals-18 = abeja
picture-of-animals-19 = flamenco
picture-of-animals-20 = cocodrilo
picture-of-animals-21 = koala
picture-of-animals-22 = golondrina
picture-of-animals-23 = estrella de mar
picture-of-animals-24 = caracol
picture-of-animals-25 = león
picture-of-animals-26 = cisne
picture-of-animals-27 = caballito de mar
picture-of-animals-28 = langosta
picture-of-animals-29 = cebra
picture-of-animals-30 = camaleón
picture-of-animals-31 = tucán
picture-of-animals-32 = camello
picture-of-animals-33 = hipopótamo
picture-of-animals-34 = libélula
picture-of-animals-35 = ardilla
picture-of-teahouse-0 = tetera
picture-of-teahouse-1 = libro
picture-of-teahouse-2 = mandarina
picture-of-teahouse-3 = hojas de té
picture-of-teahouse-4 = pincel
picture-of-teahouse-5 = cartel de la suerte
picture-of-teahouse-6 = taza de té
picture-of-teahouse-7 = gong
picture-of-teahouse-8 = vestido de seda
picture-of-teahouse-9 = grulla de papel
picture-of-teahouse-10 = sombrero de paja
picture-of-teahouse-11 = molinete
picture-of-teahouse-12 = chile
picture-of-teahouse-13 = lata de té
picture-of-teahouse-14 = tartaleta de huevo
picture-of-teahouse-15 = fuegos artificiales
picture-of-teahouse-16 = rollo de pintura
picture-of-teahouse-17 = vela
picture-of-teahouse-18 = gafas
picture-of-teahouse-19 = bonsái
picture-of-teahouse-20 = regalo
picture-of-teahouse-21 = tinaja de vino
picture-of-teahouse-22 = volante de plumas
picture-of-teahouse-23 = tablero de go
picture-of-teahouse-24 = tijeras
picture-of-teahouse-25 = velero
picture-of-teahouse-26 = té de burbujas
picture-of-teahouse-27 = incensario
picture-of-teahouse-28 = silla
picture-of-teahouse-29 = trompeta china
picture-of-teahouse-30 = jaula
picture-of-teahouse-31 = trompo
picture-of-teahouse-32 = ábaco
picture-of-teahouse-33 = tambor de mano
picture-of-teahouse-34 = olla china
picture-of-teahouse-35 = sello
picture-of-mahjong-0 = dragón rojo
picture-of-mahjong-1 = uno de círculos
picture-of-mahjong-2 = dos de bambúes
picture-of-mahjong-3 = uno de bambúes
picture-of-mahjong-4 = dragón blanco
picture-of-mahjong-5 = tres de círculos
picture-of-mahjong-6 = viento del este
picture-of-mahjong-7 = flor de ciruelo
picture-of-mahjong-8 = dragón verde
picture-of-mahjong-9 = cuatro de círculos
picture-of-mahjong-10 = uno de caracteres
picture-of-mahjong-11 = ocho de bambúes
picture-of-mahjong-12 = crisantemo
picture-of-mahjong-13 = dos de círculos
picture-of-mahjong-14 = viento del norte
picture-of-mahjong-15 = tres de bambúes
picture-of-mahjong-16 = cinco de círculos
picture-of-mahjong-17 = ocho de caracteres
picture-of-mahjong-18 = seis de bambúes
picture-of-mahjong-19 = viento del oeste
picture-of-mahjong-20 = nueve de círculos
picture-of-mahjong-21 = cuatro de caracteres
picture-of-mahjong-22 = cinco de bambúes
picture-of-mahjong-23 = viento del sur
picture-of-mahjong-24 = siete de círculos
picture-of-mahjong-25 = tres de caracteres
picture-of-mahjong-26 = cuatro de bambúes
picture-of-mahjong-27 = seis de círculos
picture-of-mahjong-28 = siete de caracteres
picture-of-mahjong-29 = nueve de bambúes
picture-of-mahjong-30 = cinco de caracteres
picture-of-mahjong-31 = ocho de círculos
picture-of-mahjong-32 = nueve de caracteres
picture-of-mahjong-33 = siete de bambúes
picture-of-mahjong-34 = dos de caracteres
picture-of-mahjong-35 = seis de caracteres

## The names of the shipped levels, whose files are in English

name-of-arcade = Arcade
name-of-daily = Diario
name-of-custom = A medida
name-of-classic = Clásico
name-of-digits = Cifras
name-of-large = Grande
name-of-medium = Mediano
name-of-phone = Teléfono
name-of-small = Pequeño
name-of-shisen-sho = Shisen-Sho
name-of-a-straight-line = En línea recta
name-of-one-turn = Un giro
name-of-two-turns = Dos giros
name-of-around-the-edge = Por fuera
name-of-one-turn-too-many = Un giro de más
name-of-paper-fan = Abanico
name-of-lantern = Farolillo
name-of-goldfish = Pez dorado
name-of-festival-gate = Arco de fiesta
name-of-lantern-riddle = Enigma del farol
name-of-pagoda = Pagoda
name-of-green-hills = Colinas verdes
name-of-panda = Panda
name-of-willow = Sauce
name-of-bamboo-grove = Bosque de bambú
name-of-stone-steps = Escalinata
name-of-temple-bell = Gran campana
name-of-pennants = Banderines
name-of-teapot = Tetera
name-of-jade-comb = Peine de jade
name-of-crescent-moon = Media luna
name-of-arrowhead = Punta de flecha
name-of-homeward-sails = Rumbo a casa
name-of-gorge = Cañón
name-of-moon-bridge = Puente de luna
name-of-butterfly = Mariposa
name-of-two-currents = Dos corrientes
name-of-whirlpool = Remolino
name-of-river-pearl = Perla de río
name-of-gourd = Calabaza
name-of-fallen-leaf = Hoja caída
name-of-wine-jar = Tinaja de vino
name-of-mooncake = Pastel de luna
name-of-acorn = Bellota
name-of-golden-carp = Carpa dorada
name-of-frosted-window = Ventana helada
name-of-drift-and-icicles = Nieve y carámbanos
name-of-year-s-end = Fin de año
name-of-pinwheel = Molinete
name-of-snowman = Muñeco de nieve
name-of-snowy-owl = Búho nival
name-of-frozen-pond = Estanque helado
name-of-snowflake = Copo de nieve
name-of-ice-fishing = Pesca en hielo
name-of-frozen-falls = Cascada helada
name-of-ice-lantern = Farol de hielo
name-of-ice-palace = Palacio de hielo
name-of-river-junk = Barco de río
name-of-warehouse = Almacén
name-of-stilt-house = Palafito
name-of-fish-on-ice = Pescado en hielo
name-of-tea-chests = Cajas de té
name-of-treasure-ship = Barco del tesoro
name-of-brass-padlock = Candado de latón
name-of-palace-gate = Puerta palaciega
name-of-imperial-seal = Sello imperial
name-of-corner-tower = Torreón
name-of-jewel-box = Joyero
name-of-forbidden-city = Ciudad Prohibida
name-of-misty-peak = Pico brumoso
name-of-veiled-moon = Luna velada
name-of-sea-of-clouds = Mar de nubes
name-of-hanging-temple = Templo colgante
name-of-hermit-s-hut = La ermita
name-of-above-the-clouds = Sobre las nubes
name-of-the-thaw = El deshielo
name-of-boxed-in = Entre cajas
name-of-lock-and-key = Bajo llave
name-of-let-them-fly = A volar
name-of-homecoming = De vuelta a casa
name-of-first-light = Primera luz
name-of-carp-pond = El estanque de las carpas
name-of-firecracker-night = Noche de petardos
name-of-two-streams = Dos arroyos
name-of-dragon-gate = La Puerta del Dragón
name-of-still-water = Agua quieta
name-of-a-quick-peek = Un vistazo
name-of-lantern-night = Noche de faroles
name-of-bamboo-valley = Valle de bambú
name-of-plum-dusk = Ocaso en flor
name-of-jade-river = Río de jade
name-of-ember-autumn = Otoño de fuego
name-of-quiet-snow = Nieve serena
name-of-frozen-lake = Lago helado
name-of-port-of-sails = Puerto de velas
name-of-vermilion-gate = Puerta bermellón
name-of-misty-peaks = Cumbres de niebla
name-of-beyond-the-hills = Tras las colinas
name-of-lucky-ingot = Lingote de oro
name-of-shooting-star = Estrella fugaz
name-of-red-envelope = Sobre rojo
name-of-candied-haws = Fruta confitada
name-of-dragon-dance = Danza del dragón
name-of-dragonfly = Libélula
name-of-firefly-path = Senda de luciérnagas
name-of-swallow-kite = Cometa golondrina
name-of-picnic-basket = Cesta de merienda
name-of-silver-falls = Cascada de plata
name-of-plum-blossom = Flor de ciruelo
name-of-songbird-s-cage = Jaula del ruiseñor
name-of-before-the-tea-cools = Té aún caliente
name-of-brass-horn = Trompeta de latón
name-of-folding-screen = Biombo
name-of-plum-pavilion = Pabellón del ciruelo
name-of-dragon-boat = Barco dragón
name-of-lotus-lamp = Farol de loto
name-of-mandarin-duck = Pato mandarín
name-of-river-turtle = Tortuga de río
name-of-wild-geese = Gansos salvajes
name-of-jade-rabbit = Conejo de jade
name-of-river-crab = Cangrejo de río
name-of-rice-terraces = Terrazas de arroz
name-of-wild-mushroom = Seta silvestre
name-of-needle-in-the-hay = Aguja en el pajar
name-of-downhill-run = Cuesta abajo
name-of-red-mittens = Manoplas rojas
name-of-hot-spring = Aguas termales
name-of-snowed-in = Casa bajo la nieve
name-of-snow-fox = Zorro de las nieves
name-of-glowing-embers = Brasas vivas
name-of-ice-skate = Patín de hielo
name-of-under-the-ice = Bajo el hielo
name-of-winter-crane = Grulla de invierno
name-of-spinning-top = Peonza
name-of-ice-shard = Esquirla de hielo
name-of-the-winter-net = La red de invierno
name-of-anchors-aweigh = Levando anclas
name-of-abacus = Ábaco
name-of-fish-trap = Nasa de pesca
name-of-blue-whale = Ballena azul
name-of-lighthouse = Faro
name-of-typhoon = Tifón
name-of-golden-key = Llave de oro
name-of-phoenix-crown = Corona del fénix
name-of-bronze-tripod = Trípode de bronce
name-of-lucky-knot = Nudo de la suerte
name-of-hall-of-harmony = Salón de la Armonía
name-of-lone-pine = Pino solitario
name-of-cloud-stairs = Escalera de nubes
name-of-immortal-peach = Melocotón inmortal
name-of-fleeting-rainbow = Arcoíris fugaz
name-of-phoenix-rising = El vuelo del fénix
name-of-heart = Corazón
name-of-teacup = Taza de té
name-of-mushroom = Seta
name-of-gold-ingot = Lingote de oro
name-of-minnow = Pececillo
name-of-umbrella = Paraguas
name-of-rice-bowl = Cuenco de arroz
name-of-ginkgo-leaf = Hoja de ginkgo
name-of-old-coin = Moneda antigua
name-of-chick = Pollito
name-of-star = Estrella
name-of-paper-boat = Barco de papel
name-of-peach = Melocotón
name-of-hourglass = Reloj de arena
name-of-straw-hat = Sombrero de paja
name-of-ribbon-bow = Lazo
name-of-tulip = Tulipán
name-of-dumpling = Empanadilla
name-of-kite = Cometa
name-of-cherries = Cerezas
name-of-twin-peaks = Cumbres gemelas
name-of-jellyfish = Medusa
name-of-great-wall = Gran Muralla
name-of-sitting-cat = Gato sentado
name-of-swallowtail-flag = Gallardetón
name-of-crown = Corona
name-of-wisteria = Glicinia
name-of-elephant = Elefante
name-of-yurt = Yurta
name-of-hedgehog = Erizo
name-of-snail = Caracol
name-of-stupa = Estupa
name-of-carp-streamer = Carpa de tela
name-of-camel = Camello
name-of-stage-curtain = Telón
name-of-pavilion = Pabellón
name-of-rabbit = Conejo
name-of-grapes = Uvas
name-of-candles = Velas
name-of-great-wave = Gran ola
name-of-arrow = Flecha
name-of-drum-tower = Torre del tambor
name-of-pan-pipes = Flauta de Pan
name-of-swan = Cisne
name-of-stone-arch = Arco de piedra
name-of-wind-chimes = Carillón de viento
name-of-steamer-baskets = Vaporeras
name-of-tortoise = Tortuga
name-of-folding-fan = Abanico plegable
name-of-koi = Carpa koi
name-of-crane = Grulla
name-of-lotus = Loto
name-of-crab = Cangrejo
name-of-iron-kettle = Tetera de hierro
name-of-maple-leaf = Hoja de arce
name-of-frog = Rana
name-of-double-gourd = Calabaza doble
name-of-fox-mask = Máscara de zorro
name-of-pipa = Laúd chino
name-of-lucky-cloud = Nube de la suerte
name-of-swallow = Golondrina
name-of-porcelain-vase = Jarrón de porcelana
name-of-whale = Ballena
name-of-pine-tree = Pino
name-of-anchor = Ancla
name-of-rooster = Gallo
name-of-bronze-cauldron = Caldero de bronce
name-of-lion-dance = Danza del león
name-of-peacock = Pavo real
name-of-moon-gate = Puerta de la luna
name-of-tiger = Tigre
name-of-silk-robe = Túnica de seda
name-of-jade-disc = Disco de jade
name-of-moth = Polilla
name-of-great-drum = Gran tambor
name-of-summer-palace = Palacio de verano
name-of-window-lattice = Celosía
name-of-chrysanthemum = Crisantemo
name-of-water-buffalo = Búfalo de agua
name-of-morning-tea = Té de la mañana
name-of-gentle-current = Corriente mansa
name-of-four-pillars = Cuatro pilares
name-of-ebb-and-flow = Flujo y reflujo
name-of-walled-garden = Jardín amurallado
name-of-crosswinds = Vientos cruzados
name-of-long-afternoon = Tarde larga
name-of-easy-run = Serie fácil
name-of-normal-run = Serie normal
name-of-hard-run = Serie difícil

## What is wrong with a level. The English of each is where `phrase!` makes it, in src/level/

error-folder = esto es una carpeta, no un nivel
error-folder-fix = indica uno de los archivos .ron que contiene
error-no-such-level-fix = indica la ruta de un archivo o uno de estos nombres: { $names }
error-no-such-level = no hay ningún archivo ni nivel del juego con ese nombre
error-empty-folder = no hay niveles en esta carpeta
error-level-ending = el nombre de un archivo de nivel termina en .ron
error-ice = el hielo
error-crate = la caja
error-lock = el candado
error-key = la llave
error-face-down = la ficha oculta
error-lantern = el farolillo
error-carp = la carpa
error-no-key = el candado de { $at } no tiene llave
error-no-key-fix = marca otra ficha con una llave, `!`, o quita los candados
error-far-key = la llave de { $at } nunca se puede unir, así que los candados nunca se abren
error-far-key-fix = pasa la llave a una ficha que una línea pueda alcanzar con los candados puestos
error-lasting-ice = el hielo de { $at } nunca se rompe: ninguna ficha vecina se puede unir
error-lasting-ice-fix = quita este hielo o pon a su lado una ficha sin obstáculo que una línea pueda alcanzar
error-lasting-crate = la caja de { $at } nunca se rompe y deja fichas encerradas
error-lasting-crate-fix = quita esta caja o pon a su lado una ficha sin obstáculo que una línea pueda alcanzar
error-in-the-way = no se encontró cómo despejar esta figura: estorba { $cover } de { $at }
error-goals-legend = `{ $lantern }` es un farolillo y `&` una carpa
error-carp-fix = una carpa necesita un `#` debajo: escribe uno en el diseño o pon el `&` sobre uno
error-carp-gravity = con esta `gravity`, la carpa de { $at } no tiene borde por el que salir
error-carp-gravity-fix = pon `gravity` en `Down`, `Up`, `Left` o `Right`
error-carp-at-home = la carpa de { $at } está en el borde antes de la primera jugada
error-carp-at-home-fix = pon una ficha o una caja entre ella y el borde hacia el que se desliza
error-carp-walled = la carpa de { $at } nunca llegará al borde: le cierra el paso el muro de { $wall }
error-carp-walled-fix = mueve la carpa o convierte ese muro en una caja, `%`
error-carp-stranded = la carpa de { $at } nunca llegará al borde: ninguna ficha puede romper la caja o el hielo que le cierra el paso
error-carp-stranded-fix = quita ese obstáculo o pon a su lado una ficha libre
error-far-lantern = el farolillo de { $at } es inalcanzable: su ficha nunca se podrá unir
error-moves-goal = `moves` necesita un objetivo, y este nivel no tiene farolillos ni carpas
error-moves-goal-fix = añade un farolillo, `{ $lantern }`, o una carpa, `&`, o quita `moves`
error-moves-beside = `{ $field }` no puede ir con `moves`: un nivel que cuenta jugadas no tiene reloj ni poderes
error-moves-seed = `moves` necesita siempre el mismo tablero, y este nivel no tiene `seed`
error-moves-seed-fix = añade `seed: 1` o conviértelo en un puzle fijo
error-few-moves = no se encontró cómo ganar con `moves: { $moves }`; el mínimo de jugadas encontrado es { $fewest }
error-few-moves-fix = escribe `moves: { $fewest }` o más, o haz el objetivo más fácil de alcanzar
error-far-goal = { $cover } de { $at } queda fuera de alcance: no se encontró un orden de jugadas que llegue ahí
error-far-goal-fix = cambia su posición o abre paso a una línea hasta las fichas que tiene alrededor
error-idle-with-moves = `{ $field }` no hace nada en un nivel con `moves`, que no tiene reloj ni se mezcla
error-idle-par-moves = `par_moves` no hace nada si el nivel no tiene al menos esas `moves`
error-idle-par-moves-fix = quítalo o pon en `moves` un número igual o mayor
error-not-for-races = no se puede competir en un nivel con farolillos, carpas o poderes
error-not-for-races-fix = elige otro nivel, o juega este a solas y envía un reto
error-lock-in-the-way-fix = quita este candado o pasa las llaves a fichas más fáciles de alcanzar
error-in-the-way-fix = quita ese obstáculo o pon más fichas sin obstáculo a su lado
error-and = { $first }; { $second }
error-no-such-name = no hay ningún nivel con este nombre
error-no-such-file = no existe ese archivo
error-no-such-file-fix = revisa la ruta
error-unreadable = no se puede leer: { $cause }
error-choose-from = elige entre { $names }
error-did-you-mean = ¿quisiste decir `{ $name }`?
error-no-first-move = este puzle no tiene solución: no hay primera jugada
error-no-first-move-fix = pon dos fichas iguales que se puedan unir con dos giros como máximo
error-always-stuck = este puzle no tiene solución: se atasca con cualquier orden de jugadas
error-always-stuck-fix = intercambia algunos símbolos o abre más caminos
error-search-limit = no se encontró solución a este puzle dentro del límite de búsqueda
error-search-limit-fix = hazlo más pequeño o más abierto; `lianliankan-levels solve` puede buscar más tiempo
error-covers-hold = una ficha con hielo o candado no se puede unir hasta liberarla
error-odd-symbol = hay un número impar de fichas con `{ $symbol }`: { $count }
error-of-all-tiles = { $cause }, de un total de { $tiles }
error-add-or-remove = las fichas salen en parejas: añade o quita un `{ $symbol }`
error-crates-stay = una caja sin fichas al lado se queda como un muro
error-unreachable = la ficha de { $at } es inalcanzable: ninguna línea puede unirla con otra
error-unreachable-fix = quítala o abre un muro a su lado; una línea gira dos veces como máximo
error-odd-room = esta zona amurallada tiene un número impar de fichas: { $tiles }
error-odd-room-fix = añade o quita una ficha en la zona, o abre uno de sus muros
error-no-order = no se encontró un orden que permita unir todas estas fichas
error-undealable = no se pueden repartir fichas en esta figura: { $why }
error-undealable-fix = quita algunos muros para que más fichas puedan alcanzarse
error-plain-grid = esto es una cuadrícula simple, no un archivo de nivel
error-plain-grid-fix = `lianliankan-levels import FILE` la convierte en un nivel, y el juego la abre tal cual
error-large-grid = la cuadrícula supera el límite de { $most } filas y { $most } columnas
error-long-row-fix = quita las casillas a partir de aquí
error-grid-legend = escribe una figura con `0` para los huecos, `1` para las fichas y `-1` para los muros, o un puzle con una letra o cifra por ficha y `.` para los huecos
error-long-cell = { $cell } tiene más de un carácter, así que no sirve como símbolo de un puzle
error-a-grid = una cuadrícula de varios símbolos
error-means-nothing = { $found } no significa nada en { $grid }
error-two-cases = hay ambigüedad entre `{ $small }` y `{ $capital }`: podrían ser un símbolo o dos
error-two-cases-fix = escribe todas las letras en mayúscula o todas en minúscula
error-outside-rows = esto queda fuera de los corchetes de las filas
error-only-rows-fix = deja solo las filas del tablero
error-unpaired-bracket = a este corchete o paréntesis le falta su pareja
error-unpaired-bracket-fix = añade el otro o quita este
error-spaces = estos espacios son ambiguos: podrían ser huecos o solo separar las casillas
error-spaces-fix = escribe `.` en cada hueco o pon comas entre las casillas
error-minus-one = aquí `-1` es ambiguo: podría ser un muro, o un hueco y una ficha
error-minus-one-fix = pon comas entre las casillas
error-whole-number-fix = escribe un número entero de { $least } a { $most }
error-not-whole = no es un número entero
error-inexact = es demasiado grande para ser exacto con punto decimal o exponente
error-outside = está fuera de los límites, de { $least } a { $most }
error-seconds-fix = escribe solo los segundos, como `90` o `2.5`
error-no-time-fix = indica más de cero segundos, u omite el campo para un nivel sin reloj
error-no-time = no deja tiempo para jugar
error-time-limits-fix = indica un tiempo en segundos dentro de esos límites
error-text-for = texto para { $what }
error-put-in-quotes = ponlo entre "comillas"
error-backslash = una barra invertida de este texto no inicia ningún escape conocido
error-backslash-fix = escribe `\\` para una barra invertida y `\"` para una comilla
error-no-quotes = quita las comillas
error-cannot-be = `{ $field }` no puede ser { $found }
error-no-quotes-and = quita las comillas y { $fix }
error-number-for = un número para `{ $field }`
error-bad-value = `{ $field }: { $value }` { $fault }
error-newer = este nivel usa la versión { $version } del formato, más reciente que las que lee este juego
error-newer-fix = actualiza el juego; este lee hasta la versión { $version }
error-rich-text = un documento de texto enriquecido (RTF)
error-archive = un archivo zip o un documento de ofimática
error-binary = un archivo binario
error-nesting = se supera el límite de { $most } paréntesis o corchetes anidados
error-nesting-fix = un nivel solo necesita `( … )`, con `[ … ]` para su diseño
error-opening-bracket = `(` para empezar el nivel
error-brackets-fix = pon los campos entre paréntesis
error-one-level-fix = cada archivo contiene un solo nivel: pon esto dentro de los paréntesis o quítalo
error-nothing-after = el final del archivo tras el `)` del nivel
error-open-attribute = este atributo no se cierra
error-end-with = ciérralo con `{ $mark }`
error-field-name-fix = escribe cada campo como `rows: 6,` sin comillas en el nombre
error-field-name = el nombre de un campo
error-colon-fix = pon dos puntos entre el nombre del campo y su valor, como en `rows: 6`
error-some-fix = escribe `Some(90)` o simplemente `90`
error-value-fix = un valor es un número, una palabra, "texto entre comillas" o una [lista]
error-a-value = un valor
error-open-bracket = este `{ $mark }` no se cierra
error-open-bracket-fix = añade `{ $closing }` tras el último elemento
error-comma-in-number = una coma dentro de un número es ambigua
error-comma-in-number-fix = usa punto decimal y ningún separador, como en `2.5` o `1000`
error-no-comma = aquí falta una coma
error-no-comma-fix = añade `,`
error-clock-time-fix = escribe el tiempo en segundos, como `90`, y una coma tras cada valor
error-commas-fix = pon una coma tras cada valor
error-unit-fix = un valor es un solo número o palabra, sin unidad; el texto va entre "comillas"
error-comma-or = `,` o `{ $closing }`
error-ones-and-zeros = este diseño parece una figura, pero se lee como un puzle fijo con los símbolos `0` y `1`
error-ones-and-zeros-fix = para una figura, cambia cada `1` por `?` y cada `0` por `.`
error-one-symbol = este diseño parece una figura, pero se lee como un puzle fijo en el que todas las fichas son `{ $symbol }`
error-one-symbol-fix = para una figura, cambia cada `{ $symbol }` por `?`
error-zero-tile = la cuadrícula se lee como un puzle fijo en el que `0` es una ficha
error-zero-tile-fix = si `0` representa un hueco, escribe `.` en su lugar
error-minus-one-wall = `-1` se lee como un muro
error-minus-one-wall-fix = escribe `#` para cada muro, o `.` si representa un hueco
error-unpaired-number = { $number } está en un número impar de fichas, así que una se queda sin pareja
error-unpaired-number-fix = añade una más o convierte una en hueco
error-many-numbers = la cuadrícula tiene { $count } tipos de ficha y supera el límite de { $most }
error-many-numbers-fix = da el mismo número a varios tipos
error-two-separators = este `;` es ambiguo entre comas: podría terminar una casilla o una fila
error-two-separators-fix = escribe una fila por línea, solo con comas entre las casillas
error-empty-line = las líneas vacías dentro de la cuadrícula se omiten
error-empty-line-fix = quita esta o, si es una fila, escribe sus huecos
error-guessed-encoding = { $file } no está en UTF-8, así que se adivinó su codificación y el texto puede verse mal
error-guessed-encoding-fix = en tu editor de texto, elige Guardar como y la codificación UTF-8
error-missing-set = no hay ninguna colección de imágenes llamada { $name }
error-missing-set-fix = pon las imágenes en una carpeta con ese nombre dentro del pack, o cambia `pictures`
error-idle-in-puzzle = `{ $field }` no hace nada en un puzle fijo, que nunca se reparte ni se mezcla
error-idle-in-puzzle-fix = quítalo, o escribe `?` en todas las fichas para que se repartan los símbolos
error-idle-bonus = `bonus_seconds` no hace nada en un nivel sin reloj
error-idle-bonus-fix = quítalo o añade `seconds`
error-idle-covers = `covers` no hace nada porque no tiene marcas
error-remove-it = quítalo
error-end-of-file = el final del archivo
error-a-list = una lista
error-expected = se esperaba { $wanted }, pero se encontró { $found }
error-a-tab = una tabulación
error-quotes-fix = pon el texto entre comillas dobles rectas: "así"
error-open-text = a este texto le falta la comilla de cierre
error-open-comment = este comentario no se cierra
error-curly-quote = { $found } es una comilla tipográfica
error-single-quote = las comillas simples no sirven para encerrar texto
error-hash = `#` está fuera de las comillas
error-hash-fix = un comentario empieza con `//`, y las filas de un diseño van entre "comillas"
error-curly-bracket = un nivel no se escribe entre llaves
error-curly-bracket-fix = pon los campos entre paréntesis, como en `(rows: 6, columns: 5)`
error-escape-code = esto es un código de escape de terminal, como los que cambian el color
error-escape-code-fix = quítalo, o copia el nivel desde su archivo y no desde una terminal
error-control = { $found } es un carácter de control
error-comma = una coma
error-colon = un signo de dos puntos
error-semicolon = un punto y coma
error-full-stop = un punto
error-quote = una comilla
error-bracket = un paréntesis o corchete
error-digit = una cifra
error-letter = una letra
error-character = un carácter
error-full-width = { $found } es { $name } de ancho completo
error-full-width-fix = cambia el método de entrada a español o inglés y escribe { $narrow }
error-newer-pack = este pack usa un formato más reciente que los que lee este juego
error-update = actualiza el juego
error-layout-legend = usa `?` para una ficha repartida, `.` para un hueco, `#` para un muro, o 0-9 y A-Z; los obstáculos son `*`, `%`, `@`, `!` y `~`
error-no-board = este nivel no tiene fichas: necesita `rows` y `columns`, o un `layout`
error-one-side = se indica `{ $field }`, pero falta `{ $missing }`
error-one-side-fix = añade `{ $missing }: 6` o dibuja un `layout`
error-odd-rectangle = número impar de fichas: { $rows } × { $columns } da { $tiles }
error-odd-rectangle-fix = las fichas salen en parejas: haz que `rows` o `columns` sea par
error-many-rows = el diseño tiene { $rows } filas; el límite es { $most }
error-many-rows-fix = quita las filas a partir de aquí
error-layout-row = una fila del diseño
error-long-row = esta fila tiene { $width } columnas; el límite es { $most }
error-a-layout = un diseño
error-list-for = una lista para `{ $field }`
error-list-fix = escribe un texto por fila, como en `{ $example }`
error-any-cells = { $found } en { $grid } podría representar cualquier número de casillas
error-any-cells-fix = escribe un `.` por cada casilla vacía
error-disagree = `{ $field }` dice { $stated }, pero el diseño tiene { $drawn }
error-disagree-fix = haz que coincidan u omite `{ $field }`: el diseño ya indica su tamaño
error-no-tiles = el diseño no tiene fichas
error-mark-in-puzzle = aquí `{ $mark }` es una ficha repartida, y el diseño la combina con símbolos fijos
error-mark-in-puzzle-fix = escribe aquí el símbolo de la ficha, y su `{ $mark }` en una segunda cuadrícula, `covers`
error-mixed = el diseño combina fichas repartidas (`?`) y símbolos fijos
error-mixed-fix = usa `?` en todas las fichas o da un símbolo a todas, pero no ambas cosas
error-odd-layout = el diseño tiene un número impar de fichas: { $tiles }
error-marks-count = todas las marcas, salvo el `%` de la caja y el `&` de la carpa, también son fichas
error-other-format = esto es { $what }, no un nivel
error-other-format-fix = guarda el nivel como texto sin formato, en UTF-8
error-empty = el archivo está vacío
error-only-comments = el archivo solo tiene comentarios
error-file-size = el archivo supera el límite de { $most } KiB
error-file-size-fix = hasta el tablero más grande ocupa menos de 10 KiB
error-smallest-level = el nivel más simple es `(rows: 6, columns: 5)`
error-two-countdowns = tanto `seconds` como `seconds_per_pair` fijan el tiempo límite
error-keep-one = deja solo uno de los dos
error-pictures-path = `pictures` nombra una colección, y { $name } es una ruta
error-pictures-path-fix = indica solo el nombre de su carpeta, como en `pictures: "holiday"`
error-no-version = no existe la versión { $found } del formato
error-no-version-fix = escribe `version: 1` o `version: { $newest }`, u omite el campo
error-unknown-field = campo desconocido: { $name }
error-repeated = el campo `{ $field }` está repetido
error-covers-legend = usa `*` para hielo, `%` para una caja, `@` para un candado, `!` para una llave, `~` para una ficha oculta y `.` para nada
error-rows = filas
error-covers-row = una fila de `covers`
error-columns = columnas
error-large-covers = `covers` es más grande que el tablero: tiene { $given } { $lines }, no { $board }
error-large-covers-fix = quita las { $lines } a partir de aquí; cada marca va sobre la misma casilla del tablero
error-a-gap = un hueco
error-crate-fix = una caja necesita un `#` debajo: escribe uno en el diseño o pon el `%` sobre uno
error-other-cover = el `{ $mark }` del diseño, y cada casilla admite un solo obstáculo
error-other-cover-fix = deja solo una de las dos marcas
error-on-gap-fix = pon la marca sobre una ficha, o pon aquí una ficha en el diseño
error-a-wall = un muro
error-on-wall-fix = pon la marca sobre una ficha; solo una caja, `%`, o una carpa, `&`, va sobre un `#`
error-a-tile = una ficha
error-lies-on = { $cover } de { $at } está sobre { $under }
error-pack-size-fix = exporta el pack desde el juego, que reduce sus imágenes
error-split-pack = divídelo en varios packs
error-zip-again = vuelve a comprimir su carpeta en zip
error-pack-size = el pack supera el límite de { $most } MiB
error-unpacked-size = descomprimido, el pack supera el límite de { $most } MiB
error-levels-size = los niveles del pack superan el límite de { $most } MiB
error-pack-files = el pack supera el límite de { $most } archivos
error-bad-zip = esto no es un archivo zip, o está dañado
error-password = el pack tiene contraseña
error-password-fix = comprime su carpeta sin contraseña
error-zip-method = el pack está comprimido con un método poco común
error-zip-method-fix = comprime su carpeta con el habitual, Deflate
error-escaping-path = la ruta { $path } lleva fuera del pack
error-empty-pack = no hay niveles en este pack
error-picture-size = la imagen supera el límite de { $most } MiB
error-picture-pixels = la imagen supera el límite de { $most } megapíxeles
error-bad-picture = la imagen está dañada, o no es PNG ni JPEG
error-picture-fix = vuelve a guardarla como PNG o JPEG; bastan 256 píxeles por lado
error-chapter-name = { $name } figura dos veces, o no hay tal nivel junto a este archivo
error-chapter-name-fix = corrige el nombre o quítalo
error-not-for-runs = una serie reparte de nuevo cada fase, así que no admite un puzle fijo ni `moves`
error-not-for-runs-fix = saca este nivel del pack, o quita `run` de su `pack.ron`
error-run-stock = el número de vidas y pistas de una serie
error-run-stock-fix = escribe `run: (lives: 4, hints: 8)`
error-chapter-levels = `levels` es una lista de { $most } nombres como máximo
error-chapter-levels-fix = indica el nombre de cada archivo sin su extensión, como en `levels: ["fish", "fan"]`
error-lives-fix = las vidas son propias de una serie: escribe `run: (lives: 4, hints: 8)` en el `pack.ron` del pack
