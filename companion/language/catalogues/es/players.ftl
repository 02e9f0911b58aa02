### A person's own settings, and what set-up offers the grown-up for them.

own-ways = Cómo juega { $player }
    .detail = Se recuerda en cada partida
my-ways = Cómo juego yo
hello = ¡Hola, { $player }!
pick-an-animal = Elige tu animal.
respell = Cómo suena
    .hint = Escribe el nombre como suena
name-is-new =
    { $has_model ->
        [yes] Estoy aprendiendo a decir tu nombre.
       *[no] No sé decir ese nombre, así que te llamaré como tu animal.
    }
ability-learning = Aprende
    .hint = Te explico y cuento contigo.
ability-counting = Cuenta
    .hint = Tú descubres la jugada, y yo la reviso.
ability-knows = Ya sabe
    .hint = Hablo menos, y el botón confirma la jugada.
talk = Cuánto hablo
    .hint =
        { $value ->
           *[teach] Te explico y cuento contigo.
            [brief] Solo la carta y lo que pasa.
            [moments] Solo los grandes momentos.
        }
quick-game = Modo rápido
    .hint = El botón también confirma la jugada.
counts-alone = Contar sin ayuda
    .hint = Tú descubres cada jugada.
helping-hand = Una ayudita
    .hint = Cuenta desde la próxima partida. Las cartas no se tocan
hand-none = Ninguna
    .detail = Las mismas reglas que todos
hand-light = Un poco
    .detail = Entra en Home con cualquier número
hand-usual = Más
    .detail = Home con cualquier número, y las dos mejores jugadas
hand-strong = Mucha
    .detail = Un escudo, y las dos mejores jugadas
change-colour = Cambiar de color
    .hint = Otro color para esta partida.
which-colour = ¿Qué color?
hand-over = Que juegue el robot
    .hint = Se queda con este lugar.
offer-help = ¿Una ayudita para { $player }?
    .detail = Para un adulto: lleva tres partidas o más sin ganar
offer-more-help = ¿Más ayuda para { $player }?
    .detail = { offer-help.detail }
offer-less-help = ¿Menos ayuda para { $player }?
    .detail = Para un adulto: lleva tres victorias seguidas o más
offer-less = ¿{ $player } ya sabe jugar?
    .detail = Para un adulto: ya expliqué las ideas principales
    .yes = Hablo menos, y el botón confirma la jugada
for-a-grown-up = Esta pregunta es para un adulto.
not-now = Ahora no
    .detail = También está en los ajustes de cada jugador
