; 4800 baud 8N1, made a bit at a time; half duplex.
;
; Both directions time a bit by starting timer 1 and sleeping in WAI with interrupts
; masked. The timer is set short by the two cycles it adds and by those that the loop
; spends between waking and starting it again.

BIT_TIME        = 208           ; cycles at 1 MHz

; Sends A, and keeps Y.
send:
        php
        sei
        phy
        sta serial_bits
        lda #BIT_TIME-2-16
        jsr start_timing
        ldy #10
        lda via_port_a
        ora #SERIAL_OUT
        clc                     ; the start bit
.bit    stz via_t1_high
        bit #SERIAL_OUT         ; the port is written only when the line must change
        beq .low
        bcs .hold
        bra .flip
.low    bcc .hold
.flip   eor #SERIAL_OUT
        sta via_port_a
.hold   wai
        sec                     ; what is shifted in becomes the stop bit
        ror serial_bits
        dey
        bne .bit
        ply
        jsr listen
        plp
        rts

; The start bit's falling edge interrupts through CB2.
interrupt:
        pha
        phx
        tsx
        lda $0103,x             ; the flags that were pushed
        and #$10
        bne .brk
        lda via_ifr
        and #INT_CB2
        beq .done               ; not ours: listen turns it off

        lda #3*BIT_TIME/2-84    ; to the middle of bit 0, less the way here and the read
        jsr start_timing
        stz via_t1_high
        lda #BIT_TIME-2-15
        sta via_t1_low
        ldx #8
.bit    wai
        lda via_port_a
        lsr
        ror serial_bits
        stz via_t1_high
        dex
        bne .bit
        lda serial_bits         ; no edge can fall between here and the next start bit
        sta key
        jsr call_attention
.done   jsr listen
        plx
        pla
        rti
.brk    plx
        ldx #EMPTY
        jmp brk_executed

; Lets nothing but the timer, set to A cycles, end a WAI.
start_timing:
        sta via_t1_low
        lda #INT_ALL
        sta via_ier
        lda #INT_ENABLE|INT_T1
        sta via_ier
        rts

; Lets nothing but a new start bit interrupt.
listen:
        lda #INT_ALL
        sta via_ier
        lda #INT_CB2
        sta via_ifr
        lda #INT_ENABLE|INT_CB2
        sta via_ier
        rts
