splash =
    .title = Sorry Companion
    .detail = Un momento…
card-installing =
    .title = Preparando todo
    .detail = Tarda unos minutos.
card-updating =
    .title = Actualizando
    .detail = Tus partidas están a salvo.
card-no-wi-fi =
    .title = Necesito internet, y esta tarjeta no tiene Wi-Fi
    .detail = Conecta un cable de red, o graba la tarjeta con Imager 2.
card-not-joined =
    .title = Aún no logro conectarme a tu Wi-Fi
    .detail = Acércame, revisa su nombre y contraseña, o conecta un cable.
card-no-internet =
    .title = Tu red no llega a internet
    .detail = Revisa el router. Seguiré intentando.
card-wrong-clock =
    .title = Mi reloj está mal, y no puedo ajustarlo
    .detail = Prueba con otra red. Seguiré intentando.
card-no-start =
    .title = El juego no arranca
    .detail = Mira sorry-companion/report.txt en la tarjeta SD.
card-failed =
    .title = Algo salió mal
    .detail = Mira sorry-companion/log.txt en la tarjeta SD.
card-not-updated =
    .title = La actualización no funcionó
    .detail = Tus partidas están a salvo, y puedes jugar como antes.
asleep =
    .detail = Toca para despertar

language-name =
    { $language ->
       *[en] English
        [es] Español
        [fr] Français
    }
    .greeting =
        { $language ->
           *[en] Hello!
            [es] ¡Hola!
            [fr] Salut !
        }
which-language = ¿Qué idioma?
    .detail = Which language? · Quelle langue ?
settings-language = Español
    .detail = Idioma · Language · Langue

## The first boot

touch-the-star = Toca la estrella.
    .hint = Algo no cuadró. Toca la estrella.
    .detail = { $number } de { $count }
touch-the-arrow = Toca la flecha que apunta hacia arriba.
arrow-top = Arriba
arrow-right = Derecha
arrow-bottom = Abajo
arrow-left = Izquierda
press-your-button = Aprieta tu botón
press-it-now = Apriétalo ahora
    .detail = El de verdad, no la pantalla
no-button = No tengo botón
sound-test = ¿Me escuchas?
did-you-hear =
    .title = ¿Se escuchó?
    .detail =
        { $more ->
            [yes] { $output }. Si no, pruebo otra
           *[no] { $output }
        }
output =
    .default = La bocina de siempre
    .headphones = Salida de audífonos
play-it-again = Otra vez
no-sound-yet = Aún no hay sonido
    .hint = Una Pi 5 necesita un altavoz USB
without-sound = Jugar sin sonido
    .detail = Todo sale en la pantalla
try-sound-again = Probar otra vez
    .detail = Primero conecta un altavoz

## Settings

settings = Ajustes
settings-playing = Juego
    .detail = Un botón, movimiento, candado
setting-one_button = Un solo botón
    .hint = Aprieta para pasar. Mantén para elegir.
setting-reduced_motion = Menos movimiento
    .hint = Sin giros ni peones que vuelan.
setting-grown_up_lock = Candado de adultos
    .hint = Pide un cálculo para corregir o ajustar.
settings-sound = Sonido
    .detail = Altavoz, voz y velocidad
setting-sound_device = Altavoz
    .hint = { $name }.
setting-volume = Volumen
    .hint =
        { $offered ->
           *[yes] { $level } de 10.
            [no] { $value }.
        }
setting-speech_speed = Velocidad de la voz
    .hint =
        { $value ->
            [130] Lenta.
            [160] Normal.
            [190] Rápida.
           *[other] { $value }.
        }
setting-natural_voice = Voz natural
    .hint = Habla con la voz grabada.
settings-screen = Pantalla
    .detail = Giro, toque y brillo
setting-screen_turns = Girar la imagen
    .hint =
        { $value ->
           *[0] Sin girar.
            [1] Un cuarto de vuelta.
            [2] De cabeza.
            [3] Tres cuartos.
        }
turn-the-touch = Girar el toque
    .hint = Toca cuatro estrellas para alinearlo.
setting-dim_minutes = Atenuar sin uso
    .hint =
        { $value ->
            [0] Nunca.
            [one] Después de un minuto.
           *[other] Después de { $value } minutos.
        }
setting-touch_driver = Controlador táctil
    .hint =
        { $value ->
           *[sdl] El de siempre.
            [mtdev] { $value }, al volver a encender.
        }
settings-builder = Para quien lo armó
    .detail = Pines, caja de botones, panel táctil
our-boxes = Nuestras cajas
    .hint = Las ediciones para una partida nueva.
our-box = { $edition }
    .hint = Tenemos esta.
setting-button_pin = Pin del botón
    .hint = GPIO { $value }.
setting-lamp_pin = Pin de la luz
    .hint =
        { $value ->
            [none] Sin luz.
           *[other] GPIO { $value }.
        }
which-pin =
    { $lamp ->
        [yes] ¿En qué pin está la luz?
       *[no] ¿En qué pin está el botón?
    }
    .hint = Números GPIO (BCM), no lugares del conector
no-pin = Ninguno
setting-serial_port = Caja de botones
    .hint =
        { $value ->
            [auto] Se busca sola.
            [off] No se usa.
           *[other] { $name }.
        }

## A USB stick

usb-stick = Memoria USB
    .hint = Conecta una, y luego elige
stick-back-up = Respaldar
    .detail = Copia partidas y personas a la memoria
stick-restore = Restaurar
    .detail = Añade partidas y personas de la memoria
stick-report = Informe de fallos
    .detail = Lo guarda en la memoria, sin nombres
which-backup = ¿Qué respaldo?
    .hint = No se perderá nada de aquí
backup-number = Respaldo { $number }
named-backup = Otro respaldo
stick-busy = No saques la memoria
    .detail = Un momento…
stick-done = Ya está
stick-failed = No funcionó
pull-the-stick = Ya puedes sacar la memoria
stick =
    .backed-up = { $path } tiene { $contents }.
    .saved = Se guardó en la memoria como { $path }.
    .exported = Se guardó en la memoria como { $path }. { $table } tiene todas las partidas.
    .nothing-new = Todo lo que tiene ya está aquí.
    .and-note = { $said } { $note }
    .and-safe = { $said } { pull-the-stick }.
    .no-backup = No hay ningún respaldo en la carpeta principal de la memoria.
    .missing = No hay ninguna memoria USB conectada.
    .other-format = Esta memoria no es FAT ni exFAT. Prueba con otra.
    .unreadable = No se puede leer la memoria. Prueba con otra.
    .read-only = No se puede escribir en esta memoria. Está protegida o dañada.
    .full = La memoria está llena.
    .pulled = La memoria salió antes de tiempo. Conéctala y prueba otra vez.

## Power

power-off = Apagar
ask-switch-off = ¿Apagar?
whether-kept =
    { $unsaved ->
       *[nothing] La partida queda guardada
        [game] La partida no está guardada. Se perderá al apagar
        [settings] La partida queda guardada, pero un ajuste no
    }
keep-playing = Seguir jugando
switch-off = Apagar
switching-off = Apagando
goodbye = ¡Hasta luego!
    .detail = Desconecta cuando la pantalla se apague.
