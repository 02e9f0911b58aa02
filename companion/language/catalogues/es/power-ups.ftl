power-up =
    { $power ->
        [ice] Hielo
       *[fire] Fuego
    }
    .move-it = Mueve el { power-up } de verdad
power-up-on = El { power-up } está en el { $pawn } { WHOSE($player) }, { AT($place) }
power-up-in-the-middle = El { power-up } está en el centro
cannot-hold =
    { $power ->
        [ice] El Hielo solo va en un { $pawn } que esté en el camino.
       *[fire] El Fuego solo va en un { $pawn } del camino o de su Safety Zone.
    }
carry-power-up = Toca el { $pawn } que tiene el { power-up }, o el centro.
    .detail = Toca su { $pawn }, o el centro

## Set-up

with-power-ups = ¿Con Fuego y Hielo?
power-ups-on = Con Fuego y Hielo
    .detail = Congela un { $pawn }, o corre más
power-ups-off = Sin ellos
    .detail = Más fácil para empezar
set-out-power-ups = Pongan Fuego y Hielo en el centro.
box-has-power-ups = Fuego y Hielo
    .hint = Vienen en la caja. Se ofrecen en cada partida.

## Placing one

card-ice = El Hielo congela un { $pawn } rival
card-fire = El Fuego acelera un { $pawn } tuyo
ask-ice = ¿Dónde va el Hielo?
ask-fire = ¿Dónde va el Fuego?
move-ice = Ponle el Hielo
move-fire = Ponle el Fuego
move-thaw = Al centro
    .hint = O pon el Hielo en el centro.
    .detail = Nadie se congela
leave-it = Dejarlo
    .hint = O déjalo donde está.
    .detail = El { power-up } se queda ahí
stays-where-it-is = { leave-it.detail }.
step-ice = Pon el Hielo en el { $pawn } { WHOSE($player) }.
    .title = Hielo para { $player }
step-fire = Pon el Fuego en el { $pawn } { WHOSE($player) }.
    .title = Fuego para { $player }
step-thaw = Pon el Hielo en el centro.
    .title = Hielo al centro
power-ice = ¡Hielo para { $player }! ¡Qué frío!
power-fire =
    { $another ->
        [yes] ¡Fuego para { $player }!
       *[no] ¡Se enciende el Fuego!
    }
power-thaw = El Hielo va al centro.
fire-goes-out = El Fuego vuelve al centro.
    .title = Fuego al centro
recap-placing =
    { $moved ->
        [yes] { $player } movió el { power-up }
       *[no] { $player } no movió el { power-up }
    }
tip-ice = Así congelas el { $pawn } { WHOSE($player) }.
tip-thaw = Congelar un { $pawn } solo lo protegería.
tip-fire = El Fuego puede llevar otro { $pawn } a Home.
tip-leave-it = Donde está sirve más.
tip-bonus = ¡Así el Fuego llega a Home, y otro { $pawn } con él!
reason-iced = Ese { $pawn } tiene el Hielo y no se puede mover.
reason-ice-in-the-way = El { $pawn } { WHOSE($other) } tiene el Hielo: nada lo puede tocar.
reason-ice-ends-the-slide = Ese tobogán termina en el { $pawn } con Hielo.
reason-ice-needs-opponent = El Hielo tiene que pasar a otro { $pawn } rival en el camino.
reason-fire-needs-own = El Fuego pasa a otro { $pawn } tuyo que no esté en Start ni en Home.

## The dash

card-dash = El Fuego corre hasta la próxima esquina
offer-dash = El Fuego puede correr primero. Toca la llama, o { verb.draw }.
call-dash = Corre, o { verb.draw }.
call-now-draw = Ahora { verb.draw }.
dashing = ¡A correr!
    .title = ¡{ $player } corre!
move-dash = Correr
step-dash = ¡Corre hasta la esquina!
    .title = Corre
power-dash = { step-dash }
recap-dash = { $player } corrió

## The bonus

card-bonus = Otro { $pawn } va a Home
fire-bonus = ¡Premio del Fuego! ¡Otro más va a Home!
    .title = ¡Premio del Fuego!
move-bonus = A Home
step-bonus = ¡Llévalo directo a Home!
    .title = ¡Premio del Fuego!
recap-bonus = ¡Premio del Fuego!
    .detail = { $player } llevó otro a Home

## Help and lessons

help-ice = Primero pon el Hielo en un { $pawn } rival del camino, o en el centro.
help-fire = Primero, si quieres, pon el Fuego en un { $pawn } tuyo.
help-dash = Antes de { verb.to-draw }, el { $pawn } con Fuego puede correr hasta la próxima esquina.
help-bonus = El Fuego llegó a Home, y otro de tus { PLURAL($pawn) } llega también. ¡Pero no el del Hielo!
lesson-ice = Con un 1, primero pon el Hielo en un { $pawn } rival. No se puede mover, y nadie se lo puede comer.
    .title = Hielo
lesson-fire = Con un 2, puedes poner el Fuego en un { $pawn } tuyo. Antes de { verb.to-draw }, puede correr hasta la próxima esquina.
    .title = Fuego
lesson-bonus = Cuando el { $pawn } con Fuego llega a Home, ¡otro llega con él, desde donde esté!
    .title = Premio del Fuego
award-dashes = La llama más veloz
    .hint = Corrió { amount.times }
award-ice = Sangre fría
    .hint = Movió el Hielo { amount.times }
