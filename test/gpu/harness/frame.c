// Makes the render pass of a draw. Input attachments need one, where dynamic rendering won't do.

#include "internal.h"

typedef struct {
  VkAttachmentDescription descriptions[GPU_MAX_TARGETS + 1];
  VkImageView views[GPU_MAX_TARGETS + 1];
  uint32_t count;
} Attachments;

static const VkAttachmentReference unused = {VK_ATTACHMENT_UNUSED};

static VkAttachmentReference attach(Attachments *attachments, GpuFrame *frame,
                                    const GpuImage *image) {
  if (!image) return unused;
  frame->size = (VkExtent2D){image->desc.width, image->desc.height};
  frame->samples = image->desc.samples;
  attachments->views[attachments->count] = image->view;
  attachments->descriptions[attachments->count] =
      (VkAttachmentDescription){.format = image->format->vk,
                                .samples = (VkSampleCountFlagBits)image->desc.samples,
                                .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
  return (VkAttachmentReference){attachments->count++, VK_IMAGE_LAYOUT_GENERAL};
}

static bool is_input_attachment(const GpuResources *resources, const GpuImage *image) {
  for (size_t i = 0; i < resources->binding_count; i++) {
    const GpuBinding *binding = &resources->bindings[i];
    if (binding->type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT && binding->image == image)
      return true;
  }
  return false;
}

GpuFrame gpu_frame(const GpuDraw *draw) {
  GpuFrame frame = {.size = {1, 1}, .samples = 1};
  Attachments attachments = {0};
  VkAttachmentReference depth = attach(&attachments, &frame, draw->depth);
  VkAttachmentReference targets[GPU_MAX_TARGETS], inputs[GPU_MAX_TARGETS];
  uint32_t input_count = 0;
  for (uint32_t i = 0; i < GPU_MAX_TARGETS; i++) {
    bool is_input = is_input_attachment(&draw->resources, draw->targets[i]);
    targets[i] = attach(&attachments, &frame, draw->targets[i]);
    inputs[i] = is_input ? targets[i] : unused;
    if (draw->targets[i]) frame.target_count = i + 1;
    if (is_input) input_count = i + 1;
  }

  VkSubpassDescription subpass = {.inputAttachmentCount = input_count,
                                  .pInputAttachments = inputs,
                                  .colorAttachmentCount = frame.target_count,
                                  .pColorAttachments = targets,
                                  .pDepthStencilAttachment = &depth};
  VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                 .attachmentCount = attachments.count,
                                 .pAttachments = attachments.descriptions,
                                 .subpassCount = 1,
                                 .pSubpasses = &subpass};
  GPU_CREATE(RenderPass, &pass, &frame.pass);
  VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                         .renderPass = frame.pass,
                                         .attachmentCount = attachments.count,
                                         .pAttachments = attachments.views,
                                         .width = frame.size.width,
                                         .height = frame.size.height,
                                         .layers = 1};
  GPU_CREATE(Framebuffer, &framebuffer, &frame.framebuffer);
  return frame;
}
