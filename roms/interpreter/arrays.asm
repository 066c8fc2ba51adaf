; Arrays, which run downward from element 0, and mem and memc.

op_ldi:
        cpx #HAS_ONE
        bcs .miss
        jsr locate_integer
        lda (ptr)
        sta lo,x
        ldy #1
        lda (ptr),y
        sta mid,x
        iny
        lda (ptr),y
        sta hi,x
        jmp next4
.miss   jmp refill

op_sti:
        cpx #HAS_TWO
        bcs .miss
        inx
        jsr locate_integer
        lda lo-1,x
        sta (ptr)
        ldy #1
        lda mid-1,x
        sta (ptr),y
        iny
        lda hi-1,x
        sta (ptr),y
        inx
        jmp next4
.miss   jmp refill

op_ldic:
        cpx #HAS_ONE
        bcs .miss
        jsr locate_char
        lda (ptr),y
        sta lo,x
        stz mid,x
        stz hi,x
        jmp next4
.miss   jmp refill

op_stic:
        cpx #HAS_TWO
        bcs .miss
        inx
        jsr locate_char
        lda lo-1,x
        sta (ptr),y
        inx
        jmp next4
.miss   jmp refill

op_adran:
        cpx #HAS_ONE
        bcs .miss
        jsr locate_integer
        lda #0
        jmp yield_address
.miss   jmp refill

op_adrac:
        cpx #HAS_ONE
        bcs .miss
        jsr locate_char
        tya
        jmp yield_address
.miss   jmp refill

; Makes (ptr),y the element whose index is at lo,x.
locate_char:
        ldy #1
        jsr locate
        ldy #2
subtract_index:
        sec
        lda ptr
        sbc lo,x
        sta ptr
        lda ptr+1
        sbc mid,x
        sta ptr+1
        rts

; Points ptr at the element whose index is at lo,x.
locate_integer:
        ldy #1
        jsr locate
        lda mid,x
        bne .far
        lda lo,x
        asl
        bcs .far
        adc lo,x
        bcs .far
        eor #$FF                ; three times the index fits in a byte
        sec
        adc ptr
        sta ptr
        bcs .done
        dec ptr+1
.done   rts
.far    lda lo,x
        asl
        sta work
        lda mid,x
        rol
        sta work+1
        sec
        lda ptr
        sbc work
        sta ptr
        lda ptr+1
        sbc work+1
        sta ptr+1
        bra subtract_index

op_lda:
        cpx #HAS_ONE
        bcs memory_miss
        jsr point
        lda (ptr)
        sta lo,x
        ldy #1
        lda (ptr),y
        sta mid,x
        iny
        lda (ptr),y
        sta hi,x
        jmp next1

op_ldac:
        cpx #HAS_ONE
        bcs memory_miss
        jsr point
        lda (ptr)
        sta lo,x
        stz mid,x
        stz hi,x
        jmp next1

memory_miss:
        jmp refill

op_sta:
        cpx #HAS_TWO
        bcs memory_miss
        inx
        jsr point
        lda lo-1,x
        sta (ptr)
        ldy #1
        lda mid-1,x
        sta (ptr),y
        iny
        lda hi-1,x
        sta (ptr),y
        inx
        jmp next1

op_stac:
        cpx #HAS_TWO
        bcs memory_miss
        inx
        jsr point
        lda lo-1,x
        sta (ptr)
        inx
        jmp next1

; Copies the low 16 bits of the value at lo,x to ptr.
point:
        lda lo,x
        sta ptr
        lda mid,x
        sta ptr+1
        rts
