"""A stand-in for the console's framebuffer, in /sys and /dev."""


def plug_in(root, driver, bits=32, device="fb0"):
    stride = 736 * bits // 8
    facts = {"modes": "U:720x1280p-0", "stride": stride, "bits_per_pixel": bits, "name": driver}
    files = {f"sys/class/graphics/{device}/{name}": f"{fact}\n" for name, fact in facts.items()}
    for name, text in (files | {f"dev/{device}": ""}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return stride
