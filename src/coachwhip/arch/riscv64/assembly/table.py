"""The instructions of RV64GC, and the other names that the assembly manual gives them.

An instruction has its fixed bits, and a letter for each operand:

    d s t     the integer register in rd, rs1 or rs2
    D S T R   the float register in rd, rs1, rs2 or rs3
    i u       the immediate of the I or U format
    > <       a shift's count, of six bits or five
    l w a     `offset(rs1)` to load from, to write to, or with no offset
    b j       the target of a branch or of JAL
    m         a rounding mode, which may be left out
    c z       a status register; five bits in place of rs1
    p q       a fence's predecessors and successors
"""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.support.native import Final

Table = dict[str, tuple[int, str]]

_FMADD_S: Final = 0x43
_FMINMAX_S: Final = rv.OP_FP | 0x05 << 27
_FSQRT_S: Final = rv.OP_FP | 0x0B << 27
_FUNCT3: Final = 1 << 12

_ATOMIC_OPERATIONS: Final = {
    "lr": 2,
    "sc": 3,
    "amoadd": 0,
    "amoswap": 1,
    "amoxor": 4,
    "amoor": 8,
    "amoand": 12,
    "amomin": 16,
    "amomax": 20,
    "amominu": 24,
    "amomaxu": 28,
}
_ORDERINGS: Final = {"": 0, ".aq": rv.ACQUIRE, ".rl": rv.RELEASE, ".aqrl": rv.ACQUIRE | rv.RELEASE}


def _add(table: Table, names: str, first: int, operands: str, step: int = _FUNCT3) -> None:
    """Add instructions whose opcodes are evenly spaced. A hyphen stands for a hole."""
    for index, name in enumerate(names.split()):
        if name != "-":
            table[name] = (first + index * step, operands)


def instructions() -> Table:
    table: Table = {}
    _add_integers(table)
    _add_system(table)
    for letter, format_, bits in ("s", 0, "w"), ("d", rv.DOUBLE, "d"):
        _add_floats(table, letter, format_, bits)
    for name, code in _ATOMIC_OPERATIONS.items():
        for suffix, ordering in _ORDERINGS.items():
            names = f"{name}.w{suffix} {name}.d{suffix}"
            _add(table, names, rv.AMOADD_W | code << 27 | ordering, "da" if name == "lr" else "dta")
    return table


def _add_integers(table: Table) -> None:
    _add(table, "lb lh lw ld lbu lhu lwu", rv.LB, "dl")
    _add(table, "sb sh sw sd", rv.SB, "tw")
    _add(table, "addi - slti sltiu xori - ori andi", rv.ADDI, "dsi")
    _add(table, "addiw", rv.ADDIW, "dsi")
    _add(table, "add sll slt sltu xor srl or and", rv.ADD, "dst")
    _add(table, "addw sllw - - - srlw", rv.ADDW, "dst")
    _add(table, "sub - - - - sra", rv.SUB, "dst")
    _add(table, "subw - - - - sraw", rv.SUBW, "dst")
    _add(table, "mul mulh mulhsu mulhu div divu rem remu", rv.MUL, "dst")
    _add(table, "mulw - - - divw divuw remw remuw", rv.MUL | rv.WORD, "dst")
    for name, opcode in ("slli", rv.SLLI), ("srli", rv.SRLI), ("srai", rv.SRAI):
        _add(table, name, opcode, "ds>")
        _add(table, name + "w", opcode | rv.WORD, "ds<")
    _add(table, "lui", rv.LUI, "du")
    _add(table, "auipc", rv.AUIPC, "du")
    _add(table, "beq bne - - blt bge bltu bgeu", rv.BEQ, "stb")
    _add(table, "jal", rv.JAL, "dj")
    _add(table, "jalr", rv.JALR, "dl")


def _add_system(table: Table) -> None:
    _add(table, "ecall ebreak", rv.SYSTEM, "", 1 << 20)
    _add(table, "- csrrw csrrs csrrc", rv.SYSTEM, "dcs")
    _add(table, "- - - - - csrrwi csrrsi csrrci", rv.SYSTEM, "dcz")
    _add(table, "fence", rv.MISC_MEM, "pq")
    _add(table, "fence.i", rv.MISC_MEM | _FUNCT3, "")
    _add(table, "fence.tso", rv.FENCE_RW_RW | 1 << 31, "")
    _add(table, "pause", rv.MISC_MEM | 1 << 24, "")


def _add_floats(table: Table, letter: str, format_: int, bits: str) -> None:
    def add(names: str, first: int, operands: str, step: int = _FUNCT3) -> None:
        _add(table, names.replace("*", letter), first | format_, operands, step)

    _add(table, "flw fld", rv.FLW, "Dl")
    _add(table, "fsw fsd", rv.FSW, "Tw")
    add("fadd.* fsub.* fmul.* fdiv.*", rv.FADD_S, "DSTm", 1 << 27)
    add("fmadd.* fmsub.* fnmsub.* fnmadd.*", _FMADD_S, "DSTRm", 4)
    add("fsqrt.*", _FSQRT_S, "DSm")
    add("fsgnj.* fsgnjn.* fsgnjx.*", rv.FSGNJ_S, "DST")
    add("fmin.* fmax.*", _FMINMAX_S, "DST")
    add("fle.* flt.* feq.*", rv.FLE_S, "dST")
    add("fcvt.w.* fcvt.wu.* fcvt.l.* fcvt.lu.*", rv.FCVT_W_S, "dSm", 1 << 20)
    add("fcvt.*.w fcvt.*.wu fcvt.*.l fcvt.*.lu", rv.FCVT_S_W, "Dsm", 1 << 20)
    add(f"fmv.x.{bits} fclass.*", rv.FMV_X_W, "dS")
    add(f"fmv.{bits}.x", rv.FMV_W_X, "Ds")
    if format_:
        # The conversions that are always exact take no rounding mode.
        add("fcvt.d.w fcvt.d.wu", rv.FCVT_S_W, "Ds", 1 << 20)
        add("fcvt.d.s", rv.FCVT_D_S, "DS")
    else:
        add("fcvt.s.d", rv.FCVT_S_D, "DSm")


# By name, and by the kind of each operand: integer register, float register, memory or expression.
_ALIASES: Final = """
nop: addi zero,zero,0; mv rr: addi $0,$1,0; move rr: addi $0,$1,0; not rr: xori $0,$1,-1
neg rr: sub $0,zero,$1; negw rr: subw $0,zero,$1; sext.w rr: addiw $0,$1,0
zext.b rr: andi $0,$1,255; zext.h rr: slli $0,$1,48 & srli $0,$0,48
zext.w rr: slli $0,$1,32 & srli $0,$0,32; sext.b rr: slli $0,$1,56 & srai $0,$0,56
sext.h rr: slli $0,$1,48 & srai $0,$0,48
seqz rr: sltiu $0,$1,1; snez rr: sltu $0,zero,$1; sltz rr: slt $0,$1,zero; sgtz rr: slt $0,zero,$1
sgt rrr: slt $0,$2,$1; sgtu rrr: sltu $0,$2,$1
beqz re: beq $0,zero,$1; bnez re: bne $0,zero,$1; blez re: bge zero,$0,$1; bgez re: bge $0,zero,$1
bltz re: blt $0,zero,$1; bgtz re: blt zero,$0,$1; bgt rre: blt $1,$0,$2; ble rre: bge $1,$0,$2
bgtu rre: bltu $1,$0,$2; bleu rre: bgeu $1,$0,$2
j e: jal zero,$0; jal e: jal ra,$0; ret: jalr zero,(ra)
jr r: jalr zero,($0); jr m: jalr zero,$0; jr re: jalr zero,$1($0)
jalr r: jalr ra,($0); jalr m: jalr ra,$0; jalr re: jalr ra,$1($0)
jalr rr: jalr $0,($1); jalr rre: jalr $0,$2($1)
fence: fence iorw,iorw; scall: ecall; sbreak: ebreak
csrr re: csrrs $0,$1,zero; csrw er: csrrw zero,$0,$1; csrs er: csrrs zero,$0,$1
csrc er: csrrc zero,$0,$1; csrw ee: csrwi $0,$1; csrs ee: csrsi $0,$1; csrc ee: csrci $0,$1
csrwi ee: csrrwi zero,$0,$1; csrsi ee: csrrsi zero,$0,$1; csrci ee: csrrci zero,$0,$1
csrrw ree: csrrwi $0,$1,$2; csrrs ree: csrrsi $0,$1,$2; csrrc ree: csrrci $0,$1,$2
rdcycle r: csrr $0,cycle; rdtime r: csrr $0,time; rdinstret r: csrr $0,instret
frcsr r: csrr $0,fcsr; frsr r: csrr $0,fcsr; frrm r: csrr $0,frm; frflags r: csrr $0,fflags
fscsr r: csrw fcsr,$0; fssr r: csrw fcsr,$0; fsrm r: csrw frm,$0; fsflags r: csrw fflags,$0
fscsr rr: csrrw $0,fcsr,$1; fssr rr: csrrw $0,fcsr,$1; fsrm rr: csrrw $0,frm,$1
fsflags rr: csrrw $0,fflags,$1; fsrmi e: csrwi frm,$0; fsflagsi e: csrwi fflags,$0
fsrmi re: csrrwi $0,frm,$1; fsflagsi re: csrrwi $0,fflags,$1
fmv.s ff: fsgnj.s $0,$1,$1; fneg.s ff: fsgnjn.s $0,$1,$1; fabs.s ff: fsgnjx.s $0,$1,$1
fmv.d ff: fsgnj.d $0,$1,$1; fneg.d ff: fsgnjn.d $0,$1,$1; fabs.d ff: fsgnjx.d $0,$1,$1
fgt.s rff: flt.s $0,$2,$1; fge.s rff: fle.s $0,$2,$1; fgt.d rff: flt.d $0,$2,$1
fge.d rff: fle.d $0,$2,$1; fmv.x.s rf: fmv.x.w $0,$1; fmv.s.x fr: fmv.w.x $0,$1
c.nop: nop; c.ebreak: ebreak; c.mv rr: mv $0,$1; c.li re: addi $0,zero,$1; c.lui re: lui $0,$1
c.addi16sp re: addi $0,$0,$1; c.addi4spn rre: addi $0,$1,$2; c.jr r: jr $0; c.jalr r: jalr $0
c.j e: j $0; c.beqz re: beqz $0,$1; c.bnez re: bnez $0,$1
"""


def aliases() -> dict[tuple[str, str], list[str]]:
    """The statements that each stands for, in which `$0` is its first operand."""
    result: dict[tuple[str, str], list[str]] = {}
    for entry in _ALIASES.strip().replace("\n", "; ").split("; "):
        head, _, body = entry.partition(": ")
        name, _, kinds = head.partition(" ")
        result[name, kinds] = body.split(" & ")
    for name in "add and or xor slt sll srl sra".split():
        result[name, "rre"] = [f"{name}i $0,$1,$2"]
    for name in "add sll srl sra".split():
        result[name + "w", "rre"] = [f"{name}iw $0,$1,$2"]
    result["sltu", "rre"] = ["sltiu $0,$1,$2"]
    for name in "add addw sub subw and or xor".split():
        result["c." + name, "rr"] = [f"{name} $0,$0,$1"]
    for name in "addi addiw andi slli srli srai".split():
        result["c." + name, "re"] = [f"{name} $0,$0,$1"]
    for name in "lw ld sw sd fld fsd".split():
        for suffix in "", "sp":
            result[f"c.{name}{suffix}", "fm" if name[0] == "f" else "rm"] = [f"{name} $0,$1"]
    return result
