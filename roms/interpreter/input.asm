; Reading. Nothing is echoed: that is the terminal's job.

op_inpc:
        dex
        bmi input_full
.wait   jsr wait_key
        cmp #CTRL_C
        beq input_aborted
        jsr obey_trace_key
        bcs .wait
        sta lo,x
        stz mid,x
        stz hi,x
        jmp next1

op_inp:
        dex
        bmi input_full
        jsr read_line
        jsr parse_number
        jmp next1

input_full:
        jmp cache_full

input_aborted:
        jmp aborted

; Copies a line, its LF and a zero to a char array, as far as there is room.
op_ins:
        jsr read_line
        lda line_buffer
        jsr obey_trace_key
        bcs op_ins
        iny
        beq fault_long_line
        iny
        beq fault_long_line
ins_copy:
        tya                     ; the count; as in 4.07, 0 means 256
        ldy #1
        cmp (ip),y
        bcc .fits
        lda (ip),y
.fits   sta bits
        iny
        clc
        jsr locate
        dec ptr+1               ; element 0 is at ptr+2, and Y must be able to count down
        clc
        lda ptr
        adc #3
        sta ptr
        bcc .copy
        inc ptr+1
.copy   phx
        ldx #0
        ldy #$FF
.char   lda line_buffer,x
        sta (ptr),y
        dey
        inx
        cpx bits
        bne .char
        plx
        lda #5
        jmp skip

fault_long_line:
        bit quirks
        bmi ins_copy
        dey                     ; 255
        bra ins_copy

; Collects a line, and returns its length without the LF in Y. One that starts with
; Ctrl+C ends the run.
read_line:
        ldy #0
.key    jsr wait_key
        cmp #CR
        beq .key
        cmp #BACKSPACE
        bne .store
        tya
        beq .key
        dey
        bra .key
.store  cpy #$FF
        beq .full
        sta line_buffer,y
        iny
        cmp #LF
        bne .key
        lda #0
        sta line_buffer,y
        dey
        bra .done
.full   stz line_buffer+$FF
.done   lda line_buffer
        cmp #CTRL_C
        beq input_aborted
        rts

; Returns the next key in A, and keeps Y. A turn of the loop is 14 cycles, as in 4.07.
wait_key:
        lda A:key
        bne .got
        inc latency
        bne wait_key
        inc latency+1
        bne wait_key
        inc latency+2
        bra wait_key
.got    stz key
        rts
