; Scalars. The operand is a level and an offset: the variable is at that offset from
; the base of the frame that is level static links away. A char is in the third byte.
;
; The display remembers the links that have been followed since the last call or
; return, so a variable of an outer block costs little more than a local one.

; LOD and STO are half of all the work, and have locate written out in them.
op_lod:
        dex
        bmi .full
        ldy #1
        lda (ip),y
        bne .outer
        iny
        lda (ip),y
        adc base
        sta ptr
        iny
        lda (ip),y
        adc base+1
        sta ptr+1
.load   lda (ptr)
        sta lo,x
        ldy #1
        lda (ptr),y
        sta mid,x
        iny
        lda (ptr),y
        sta hi,x
        jmp next4
.outer  jsr locate_outer
        bra .load
.full   jmp cache_full

op_sto:
        cpx #HAS_ONE
        bcs .miss
        ldy #1
        lda (ip),y
        bne .outer
        iny
        lda (ip),y
        adc base
        sta ptr
        iny
        lda (ip),y
        adc base+1
        sta ptr+1
.store  lda lo,x
        sta (ptr)
        ldy #1
        lda mid,x
        sta (ptr),y
        iny
        lda hi,x
        sta (ptr),y
        inx
        jmp next4
.outer  jsr locate_outer
        bra .store
.miss   jmp refill

op_lodc:
        dex
        bmi .full
        ldy #1
        jsr locate
        ldy #2
        lda (ptr),y
        sta lo,x
        stz mid,x
        stz hi,x
        jmp next4
.full   jmp cache_full

op_stoc:
        cpx #HAS_ONE
        bcs .miss
        ldy #1
        jsr locate
        ldy #2
        lda lo,x
        sta (ptr),y
        inx
        jmp next4
.miss   jmp refill

op_adrnn:
        dex
        bmi .full
        ldy #1
        jsr locate
        lda #0
        bra yield_address
.full   jmp cache_full

op_adrnc:
        dex
        bmi .full
        ldy #1
        jsr locate
        lda #2
        bra yield_address
.full   jmp cache_full

; Replaces b with ptr + A.
yield_address:
        clc
        adc ptr
        sta lo,x
        lda ptr+1
        adc #0
        sta mid,x
        stz hi,x
        jmp next4

; Points ptr at the variable whose level is at (ip),y. The carry must be clear.
locate:
        lda (ip),y
        bne locate_outer
        iny
        lda (ip),y
        adc base
        sta ptr
        iny
        lda (ip),y
        adc base+1
        sta ptr+1
        rts

; The same, with the level in A.
locate_outer:
        stx saved_x
        cmp known
        bcs .walk
        asl
        tax
.add    iny
        lda (ip),y
        adc display,x
        sta ptr
        iny
        lda (ip),y
        adc display+1,x
        sta ptr+1
        ldx saved_x
        rts
.walk   phy
        jsr follow_links
        ply
        clc
        bra .add

; Extends the display to level A, and returns the entry's offset in X. Levels beyond
; the display all pass through the spare entry. The carry must be set.
follow_links:
        sbc known
        sta count
        lda known
        asl
        tax
        lda display-2,x
        sta ptr
        lda display-1,x
.link   dec                     ; so that Y can reach below the base
        sta ptr+1
        ldy #STATIC_LINK+1
        lda (ptr),y
        sta display+1,x
        dey
        lda (ptr),y
        sta display,x
        sta ptr
        cpx #2*DISPLAY_SIZE
        beq .spare
        inc known
.spare  lda count
        beq .done
        dec count
        lda display+1,x
        bcs .link
        inx
        inx
        bra .link
.done   rts
