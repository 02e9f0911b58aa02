back = Atrás
next = Siguiente
done = Listo
close = Cerrar
cancel = Cancelar
save = Guardar
delete = Borrar
previous = Anterior
more = Más
newer = Recientes
older = Anteriores
yes = Sí
no = No
undo = Deshacer
redo = Rehacer
repeat = Repetir
try-again = Otra vez
erase = Borrar
space = Espacio
keep-it = No borrar
delete-it = Sí, borrar
players = { $players }
carry-on = Seguir
    .detail = Volver al juego
play-again = Otra partida
    .detail = Mismo tablero, de cero
new-game = Juego nuevo
    .detail = Otros jugadores, u otro tablero

keyboard =
    .letters = ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
    .accents = ÁÉÍÓÚÜÀÂÄÃÇÈÊËÏÒÔÖ-'
keys-letters = Letras
    .detail = ABC
keys-accents = Acentos
    .detail = ÁÉÍ
keys-digits = Números
    .detail = 123
key-capital = Mayúscula
    .detail = Aa
name-is-full = Ya no cabe más. Un nombre puede tener { $most } letras.
key-hyphen = Guion
key-apostrophe = Apóstrofo

ask-grown-up = Llama a un adulto
    .hint = Hay que responder para seguir
    .sum = { $one } × { $other }
wrong-sum = Casi. Prueba con esta

toggled =
    { $value ->
        [yes] Activado.
       *[no] Desactivado.
    }
