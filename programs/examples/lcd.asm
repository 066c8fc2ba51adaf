; Writes a greeting on the stock kit's LCD, wired with eight data lines.
;
;   c64adv run lcd.asm --board eater

PORTB   = $6000                 ; the LCD's data
PORTA   = $6001
DDRB    = $6002
DDRA    = $6003

RS      = $20                   ; its control lines, on port A
READ    = $40
ENABLE  = $80

        .org $8000
reset:  ldx #$FF
        txs
        lda #ENABLE|READ|RS
        sta DDRA
        lda #%00111000          ; eight bits, two lines
        jsr command
        lda #%00001100          ; display on
        jsr command
        lda #%00000001          ; clear
        jsr command

        ldx #0
.next   lda greeting,x
        beq .done
        ldy #RS
        jsr write
        inx
        bra .next
.done   stp

command:
        ldy #0

; Writes A, with the control lines in Y, when the display is ready for it.
write:  pha
        stz DDRB
.busy   lda #READ
        sta PORTA
        lda #READ|ENABLE
        sta PORTA
        bit PORTB
        bmi .busy
        lda #READ
        sta PORTA
        sty PORTA
        lda #$FF
        sta DDRB
        pla
        sta PORTB
        lda #ENABLE
        tsb PORTA
        trb PORTA
        rts

greeting:
        .asciiz "Hello, 6502!"

        .org $FFFC
        .word reset
