import torch
from torch import nn


class Forecaster(nn.Module):
    def __init__(self, window=96, horizon=24):
        super().__init__()
        self.trend = nn.Linear(window, horizon)
        self.season = nn.Linear(window, horizon)

    def forward(self, x):
        trend = nn.functional.avg_pool1d(x, 25, stride=1, padding=12)
        return self.trend(trend) + self.season(x - trend)


model = Forecaster()
optimizer = torch.optim.Adam(model.parameters())
for past, future in torch.load("batches.pt"):
    optimizer.zero_grad()
    nn.functional.mse_loss(model(past), future).backward()
    optimizer.step()
