; INC and DEC are emitted in one place only, the foot of a for loop:
;
;   test: MOV, LOD i, GEQ or LEQ, JMZ exit
;         ...
;         LOD i, INC or DEC, STO i, JMP test
;   exit: INT -3
;
; So they know what comes next, and that ptr still points at the counter. They run
; the next four p-codes without fetching or decoding them.

op_dec:
        cpx #HAS_ONE
        bcs loop_miss
        lda lo,x
        beq .borrow
        dec lo,x
        bra loop_foot
.borrow dec lo,x
        lda mid,x
        bne .middle
        dec hi,x
.middle dec mid,x
        ldy #$7F
        ora #0
        bra loop_carried

loop_miss:
        jmp refill

op_inc:
        cpx #HAS_ONE
        bcs loop_miss
        inc lo,x
        beq inc_carry
loop_foot:
        ldy #1
        lda (ip),y
        cmp expected_sto
        bne loop_plain
        txa
        beq loop_plain          ; no room for the copy of the limit
at_loop_sto:
        lda lo,x
        sta (ptr)
        lda mid,x
        sta (ptr),y
        iny
        lda hi,x
        sta (ptr),y
        inx
at_loop_jmp:                    ; the JMP is 5 on from ip, and the comparison 5 on from test
        ldy #7
        lda (ip),y
        sta work
        dey
        lda (ip),y
        adc #10-1               ; the carry is still set
        bcc .add
        inc work
        clc
.add    adc ip
        sta ip
        lda work
        adc ip+1
        sta ip+1
at_loop_mov:
        cpx #HAS_ONE
        bcs loop_pull
loop_copy:
        dex
        lda lo+1,x
        sta lo,x
        lda mid+1,x
        sta mid,x
        lda hi+1,x
        sta hi,x
at_loop_lod:
        dex
        lda (ptr)
        sta lo,x
        ldy #1
        lda (ptr),y
        sta mid,x
        iny
        lda (ptr),y
        sta hi,x
        jmp fetch

loop_pull:                      ; a call in the body moved the limit to RAM
        jsr pull_oldest
        bra loop_copy

loop_plain:
        jmp next1

inc_carry:
        inc mid,x
        bne .middle
        inc hi,x
.middle ldy #$80
        lda mid,x

; The low byte has wrapped round. So has the whole counter if it is a char, or if the
; middle byte has too (Z) and the high byte is now Y. No limit lies beyond: the loop ends.
loop_carried:
        bne .char
        tya
        cmp hi,x
        beq .integer
.char   ldy #1
        lda (ip),y
        cmp #P_STOC
        beq fault_char_loop
        jmp loop_foot
.integer
        bit quirks
        bmi loop_plain
        lda lo,x
        sta (ptr)
        ldy #1
        sta (ptr),y
        lda hi,x
        bra loop_exit

fault_char_loop:
        bit quirks
        bmi loop_plain
        lda lo,x
loop_exit:
        ldy #2
        sta (ptr),y
        inx
        lda #1+4+3              ; this p-code, the store and the jump
        jmp skip
