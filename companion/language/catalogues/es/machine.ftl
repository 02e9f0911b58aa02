splash =
    .title = Sorry Companion
    .detail = Un momento…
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
setting-quick_mode = Modo rápido para todos
    .hint = El botón también confirma la jugada.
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
settings-buttons = Botones
    .detail = Pines y caja de botones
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
