"""Counts the instructions of the water's kernels, as AMD's open driver compiles them for RDNA2.

Mesa's RADV compiles for a card that is not there. These are counts, and never a speed.
docs/speed.md has the commands.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

PASSES = 3
CELLS_A_THREAD = 4
# The share of a window's cells that are kept.
KEPT = 25**2 / 32**2
BINDINGS = 16
# These take four times as long as other vector instructions.
SLOW = ("v_mul_lo_", "v_mul_hi_", "v_sqrt_", "v_rcp_")


def compile_kernel(path: Path) -> None:
    """Builds the pipeline, which makes the driver print it."""
    import vulkan as vk

    application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 2, 0))
    instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
    cards = vk.vkEnumeratePhysicalDevices(instance)
    card = next(it for it in cards if "Null" in vk.vkGetPhysicalDeviceProperties(it).deviceName)
    queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
    device = vk.vkCreateDevice(card, vk.VkDeviceCreateInfo(pQueueCreateInfos=[queue]), None)
    kinds = [
        vk.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC,
        vk.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        vk.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
        *[vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER] * BINDINGS,
    ]
    compute = vk.VK_SHADER_STAGE_COMPUTE_BIT
    bindings = [
        vk.VkDescriptorSetLayoutBinding(number, kind, 1, compute)
        for number, kind in enumerate(kinds)
    ]
    group = vk.VkDescriptorSetLayoutCreateInfo(pBindings=bindings)
    groups = [vk.vkCreateDescriptorSetLayout(device, group, None)]
    layout = vk.VkPipelineLayoutCreateInfo(pSetLayouts=groups)
    code = path.read_bytes()
    source = vk.VkShaderModuleCreateInfo(codeSize=len(code), pCode=code)
    stage = vk.VkPipelineShaderStageCreateInfo(
        stage=compute, module=vk.vkCreateShaderModule(device, source, None), pName="run_tile"
    )
    pipeline = vk.VkComputePipelineCreateInfo(
        stage=stage, layout=vk.vkCreatePipelineLayout(device, layout, None)
    )
    vk.vkCreateComputePipelines(device, None, 1, [pipeline], None)


def listing(path: Path) -> str:
    driver = {"RADV_FORCE_FAMILY": "navi21", "RADV_DEBUG": "shaders,shaderstats,nocache"}
    command = [sys.executable, __file__, "--compile", str(path)]
    done = subprocess.run(command, env=os.environ | driver, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{path} could not be compiled:\n{done.stderr[-2000:]}")
    return done.stderr


def loop_of(lines: list[str]) -> list[str]:
    """The loop over the passes, which is the longest jump backwards."""
    labels = {line.rstrip(":"): at for at, line in enumerate(lines) if line.startswith("BB")}
    jumps = [re.match(r"s_c?branch\w* (BB\d+)", line) for line in lines]
    spans = [lines[labels[jump[1]] : at] for at, jump in enumerate(jumps) if jump]
    return max(spans, key=len)


def report(path: Path) -> str:
    text = listing(path)
    lines = [line.strip() for line in text[text.rindex("disasm:") :].splitlines()]
    loop = loop_of(lines)

    def a_useful_update(prefix: str | tuple[str, ...]) -> float:
        run = sum(line.startswith(prefix) for line in lines + (PASSES - 1) * loop)
        return run / (PASSES * CELLS_A_THREAD * KEPT)

    vector, scalar, shared = map(a_useful_update, ["v_", "s_", "ds_"])
    slow = a_useful_update(SLOW)
    registers = re.findall(r"^VGPRs: (\d+)", text, re.MULTILINE)[-1]
    return (
        f"{path.stem}: {vector:.0f} vector instructions a useful update, {slow:.0f} of them slow; "
        f"{scalar:.0f} scalar; {shared:.0f} on workgroup memory; {registers} registers"
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--compile"]:
        compile_kernel(Path(sys.argv[2]))
    else:
        for name in sys.argv[1:]:
            print(report(Path(name)))
